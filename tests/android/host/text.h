// Words, numbers and JSON strings, as the commands and their answers have them.
#pragma once

#include "common.h"

bool first_word_is(const char *text, const char *word);
const char *after_first_word(const char *text);

// Whether the text is exactly `count` numbers, each of which an int can hold.
bool parse_numbers(const char *text, double *numbers, size_t count);

// Gives a new text, or NULL if this is not one JSON string. It knows no \u escapes.
char *parse_json_string(const char *json);
// Writes null for NULL.
void write_json_string(FILE *out, const char *text);

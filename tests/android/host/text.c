#include "text.h"

#include <limits.h>
#include <math.h>

// The letter after a backslash, and in the same place the character that it stands for.
static const char ESCAPES[] = "\"\\/bfnrt";
static const char ESCAPED[] = "\"\\/\b\f\n\r\t";

bool first_word_is(const char *text, const char *word) {
    return strcspn(text, " ") == strlen(word) && starts_with(text, word);
}

const char *after_first_word(const char *text) {
    text += strcspn(text, " ");
    return text + strspn(text, " ");
}

bool parse_numbers(const char *text, double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char *end;
        numbers[i] = strtod(text, &end);
        if (end == text || isnan(numbers[i]) || fabs(numbers[i]) > INT_MAX) {
            return false;
        }
        text = end;
    }
    return text[strspn(text, " ")] == '\0';
}

char *parse_json_string(const char *json) {
    if (*json != '"') {
        return NULL;
    }
    char *text = allocate(strlen(json));
    char *end = text;
    for (json++; *json && *json != '"'; json++) {
        const char *escape = json[0] == '\\' && json[1] ? strchr(ESCAPES, json[1]) : NULL;
        if (escape) {
            *end++ = ESCAPED[escape - ESCAPES];
            json++;
        } else if (*json == '\\') {
            break;
        } else {
            *end++ = *json;
        }
    }
    if (!same(json, "\"")) {
        free(text);
        return NULL;
    }
    return text;
}

void write_json_string(FILE *out, const char *text) {
    if (!text) {
        fputs("null", out);
        return;
    }
    fputc('"', out);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < ' ' || *at == '"' || *at == '\\') {
            fprintf(out, "\\u%04x", *at);
        } else {
            fputc(*at, out);
        }
    }
    fputc('"', out);
}

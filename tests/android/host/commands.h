#pragma once

#include <stdio.h>

// Carries the line out, and writes one line: `ok`, `ok <JSON>` or `error <text>`.
void answer_command(const char *line, FILE *out);

#pragma once

#include <stdio.h>

// The answer to the command `state`: one JSON object, on one line.
void write_state(FILE *out);

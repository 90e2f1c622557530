// Java's main thread: how it calls native code, and how it waits.
#pragma once

#include "common.h"

void become_main_thread(void);
bool is_main_thread(void);

// Around every call into the game: it must return in time, and its local references end with it.
void begin_native_call(const char *name);
void end_native_call(void);

// These run the looper's callbacks meanwhile, as the real thread does whenever it is free.
void wait_for_seconds(double seconds);
// False if the patience ran out first.
bool wait_until(bool (*is_done)(const void *context), const void *context);
// Gives a line to free, without its line break, or NULL at the end of stdin.
char *wait_for_line(void);

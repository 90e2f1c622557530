// What every part of the host uses: the log, the clocks, the counts and a few small tools.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define UNUSED __attribute__((unused))
#define PRINTF_LIKE __attribute__((format(printf, 1, 2)))
#define COUNT(array) (sizeof(array) / sizeof *(array))

enum {
    EXIT_FAULTS = 3,
    EXIT_HUNG = 4,
    EXIT_HOST_FAILED = 99,
    EXIT_SIGNAL = 128, // Plus the signal's number, as in a shell.
};

typedef struct {
    atomic_long polls, attaches, java_calls, local_refs, global_refs, threads, faults, panics;
    atomic_long zone_file_opens;
} Counts;
extern Counts counts;

// Keeps the log on the present stderr, which the game is about to redirect.
void open_log(void);
void say(const char *format, ...) PRINTF_LIKE;
// Something that a phone would punish. The run goes on.
void fault(const char *format, ...) PRINTF_LIKE;
// Something that the host cannot do, which says nothing against the game.
_Noreturn void die(const char *format, ...) PRINTF_LIKE;
// Exits with `status`, or with EXIT_FAULTS in place of a success that had faults.
_Noreturn void finish(int status);

double now(void);
double cpu_seconds(void);
void sleep_for(double seconds);

// These die rather than give NULL. The memory is zeroed, and the copy of NULL is NULL.
void *allocate(size_t size);
char *copy_text(const char *text);

bool same(const char *a, const char *b);
bool starts_with(const char *text, const char *prefix);

// A table of these ends with an empty one.
typedef struct {
    const char *name;
    void *address;
} Symbol;
void *find_symbol(const Symbol *table, const char *name);

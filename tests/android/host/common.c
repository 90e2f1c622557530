#include "common.h"

#include <errno.h>
#include <stdarg.h>
#include <sys/prctl.h>
#include <time.h>
#include <unistd.h>

enum {
    LONGEST_LOG_LINE = 4000,
    THREAD_NAME_SIZE = 16,
};
static const double NANOSECONDS_PER_SECOND = 1e9;

Counts counts;
static int log_fd;
static double log_opened;

void open_log(void) {
    log_fd = dup(STDERR_FILENO);
    log_opened = now();
}

static void write_log(const char *prefix, const char *format, va_list arguments) {
    int error = errno; // The game may be about to read it.
    char text[LONGEST_LOG_LINE];
    vsnprintf(text, sizeof text, format, arguments);
    char thread[THREAD_NAME_SIZE] = "";
    prctl(PR_GET_NAME, thread);
    dprintf(log_fd, "%7.2f %-15s %s%s\n", now() - log_opened, thread, prefix, text);
    errno = error;
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_log("", format, arguments);
    va_end(arguments);
}

void fault(const char *format, ...) {
    counts.faults++;
    va_list arguments;
    va_start(arguments, format);
    write_log("FAULT ", format, arguments);
    va_end(arguments);
}

void die(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_log("HOST ", format, arguments);
    va_end(arguments);
    _exit(EXIT_HOST_FAILED);
}

void finish(int status) {
    _exit(status == EXIT_SUCCESS && counts.faults > 0 ? EXIT_FAULTS : status);
}

static double read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / NANOSECONDS_PER_SECOND;
}

double now(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double cpu_seconds(void) {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

void sleep_for(double seconds) {
    if (seconds > 0) {
        struct timespec time = {.tv_sec = (time_t)seconds};
        time.tv_nsec = (long)((seconds - (double)time.tv_sec) * NANOSECONDS_PER_SECOND);
        nanosleep(&time, NULL);
    }
}

void *allocate(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) {
        die("out of memory");
    }
    return memory;
}

char *copy_text(const char *text) {
    if (!text) {
        return NULL;
    }
    size_t size = strlen(text) + 1;
    return memcpy(allocate(size), text, size);
}

bool same(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

void *find_symbol(const Symbol *table, const char *name) {
    while (table->name && !same(table->name, name)) {
        table++;
    }
    return table->address;
}

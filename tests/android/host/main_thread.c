#include "main_thread.h"

#include "java_threads.h"
#include "looper.h"
#include "phone.h"

#include <pthread.h>
#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

enum {
    LINE_IDENT = 1,
    POLL_MILLISECONDS = 5,
};

static const char *running_call;
// Carries pointers to lines. stdin itself cannot be polled, since getline may have read ahead.
static struct { int out, in; } line_pipe;

static void report_hang(UNUSED int signal) {
    fault("%s has not returned in %d s", running_call, phone.patience);
    finish(EXIT_HUNG);
}

static void *read_lines(UNUSED void *unused) {
    char *line;
    do {
        line = NULL;
        if (getline(&line, &(size_t){0}, stdin) < 0) {
            free(line);
            line = NULL;
        }
    } while (write(line_pipe.in, &line, sizeof line) == sizeof line && line);
    return NULL;
}

void become_main_thread(void) {
    int ends[2];
    if (pipe(ends) != 0) {
        die("cannot make a pipe");
    }
    line_pipe.out = ends[0];
    line_pipe.in = ends[1];
    pthread_create(&(pthread_t){0}, NULL, read_lines, NULL);
    prctl(PR_SET_NAME, "java-main");
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = report_hang}, NULL);
    ALooper_prepare(0);
    start_java();
}

bool is_main_thread(void) {
    return gettid() == getpid();
}

void begin_native_call(const char *name) {
    running_call = name;
    alarm(phone.patience);
}

void end_native_call(void) {
    alarm(0);
    return_to_java(running_call);
}

void wait_for_seconds(double seconds) {
    double deadline = now() + seconds;
    do {
        serve_looper(POLL_MILLISECONDS);
    } while (now() < deadline);
}

bool wait_until(bool (*is_done)(const void *context), const void *context) {
    double deadline = now() + phone.patience;
    while (!is_done(context)) {
        if (now() > deadline) {
            return false;
        }
        serve_looper(POLL_MILLISECONDS);
    }
    return true;
}

char *wait_for_line(void) {
    // Only for now, so that a line that comes early does not cut the other waits short.
    Looper *looper = ALooper_prepare(0);
    ALooper_addFd(looper, line_pipe.out, LINE_IDENT, ALOOPER_EVENT_INPUT, NULL, NULL);
    while (!serve_looper(-1)) {
    }
    ALooper_removeFd(looper, line_pipe.out);

    char *line = NULL;
    if (read(line_pipe.out, &line, sizeof line) == sizeof line && line) {
        line[strcspn(line, "\n")] = '\0';
    }
    return line;
}

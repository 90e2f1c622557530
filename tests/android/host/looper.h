// ALooper: a thread's set of file descriptors to wait for.
#pragma once

#include "common.h"

typedef struct Looper Looper;
// Returns 0 to be removed.
typedef int LooperCallback(int fd, int events, void *data);

enum {
    ALOOPER_EVENT_INPUT = 1
};

Looper *ALooper_prepare(int options);
int ALooper_addFd(Looper *looper, int fd, int ident, int events, LooperCallback *callback, void *data);
int ALooper_removeFd(Looper *looper, int fd);

// Waits once on this thread's looper, and runs its callbacks. Whether a descriptor without a callback is
// ready. A negative time is for ever.
bool serve_looper(int milliseconds);

// For how long the game's thread has been waiting with nothing to wake it. Negative if it has work.
double seconds_game_has_slept(void);

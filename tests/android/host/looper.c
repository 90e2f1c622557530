// The constants are those of android/looper.h, as the ndk-sys crate has them.
#include "looper.h"

#include "main_thread.h"

#include <math.h>
#include <poll.h>
#include <pthread.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>

enum {
    ALOOPER_POLL_WAKE = -1,
    ALOOPER_POLL_CALLBACK = -2,
    ALOOPER_POLL_TIMEOUT = -3,
    MOST_FDS = 1024,
    MOST_READY = 16,
};

typedef struct {
    int fd, ident;
    LooperCallback *callback;
    void *data;
} Watch;

struct Looper {
    int epoll_fd, wake_fd;
    Watch watches[MOST_FDS]; // By descriptor.
    // What the last wait found ready, and how much of that the caller has been told.
    Watch ready[MOST_READY];
    int ready_count, ready_told;
    // Guards these two, which another thread reads to see whether the game is idle.
    pthread_mutex_t sleep_lock;
    double asleep_since, asleep_until;
};

static _Thread_local Looper *own_looper;
static Looper *_Atomic game_looper;

Looper *ALooper_forThread(void) {
    return own_looper;
}

Looper *ALooper_prepare(UNUSED int options) {
    if (!own_looper) {
        own_looper = allocate(sizeof *own_looper);
        own_looper->epoll_fd = epoll_create1(0);
        own_looper->wake_fd = eventfd(0, EFD_NONBLOCK);
        pthread_mutex_init(&own_looper->sleep_lock, NULL);
        ALooper_addFd(own_looper, own_looper->wake_fd, ALOOPER_POLL_WAKE, ALOOPER_EVENT_INPUT, NULL, NULL);
    }
    return own_looper;
}

// A looper is never freed.
void ALooper_acquire(UNUSED Looper *looper) {
}

void ALooper_release(UNUSED Looper *looper) {
}

void ALooper_wake(Looper *looper) {
    eventfd_write(looper->wake_fd, 1);
}

int ALooper_addFd(Looper *looper, int fd, int ident, int events, LooperCallback *callback, void *data) {
    if (fd < 0 || fd >= MOST_FDS || events != ALOOPER_EVENT_INPUT) {
        die("no stand-in for ALooper_addFd of descriptor %d with events %#x", fd, events);
    }
    looper->watches[fd] = (Watch){fd, ident, callback, data};
    // This fails for a descriptor that is already there, of which only the watch had to change.
    epoll_ctl(looper->epoll_fd, EPOLL_CTL_ADD, fd, &(struct epoll_event){.events = EPOLLIN, .data.fd = fd});
    return 1;
}

int ALooper_removeFd(Looper *looper, int fd) {
    return epoll_ctl(looper->epoll_fd, EPOLL_CTL_DEL, fd, NULL) == 0;
}

static void note_sleep(Looper *looper, double since, double until) {
    pthread_mutex_lock(&looper->sleep_lock);
    looper->asleep_since = since;
    looper->asleep_until = until;
    pthread_mutex_unlock(&looper->sleep_lock);
}

static void run_callback(Looper *looper, Watch watch) {
    if (is_main_thread()) {
        begin_native_call("a looper's callback");
    }
    if (!watch.callback(watch.fd, ALOOPER_EVENT_INPUT, watch.data)) {
        ALooper_removeFd(looper, watch.fd);
    }
    if (is_main_thread()) {
        end_native_call();
    }
}

// Runs the callbacks that are due, and keeps the other ready descriptors for the caller.
static int wait_once(Looper *looper, int milliseconds) {
    struct epoll_event events[MOST_READY];
    double since = now();
    note_sleep(looper, since, milliseconds < 0 ? INFINITY : since + milliseconds / 1000.0);
    int count = epoll_wait(looper->epoll_fd, events, MOST_READY, milliseconds);
    note_sleep(looper, 0, 0);

    int result = count == 0 ? ALOOPER_POLL_TIMEOUT : ALOOPER_POLL_WAKE;
    looper->ready_count = 0;
    looper->ready_told = 0;
    for (int i = 0; i < count; i++) {
        Watch watch = looper->watches[events[i].data.fd];
        if (watch.fd == looper->wake_fd) {
            eventfd_read(watch.fd, &(eventfd_t){0});
        } else if (watch.callback) {
            run_callback(looper, watch);
            result = ALOOPER_POLL_CALLBACK;
        } else {
            looper->ready[looper->ready_count++] = watch;
        }
    }
    return result;
}

// As on Android, a ready descriptor wins over a wake that came with it, and that wake is used up.
int ALooper_pollOnce(int milliseconds, int *fd, int *events, void **data) {
    Looper *looper = own_looper;
    game_looper = looper;
    counts.polls++;
    Watch found = {0};
    if (looper->ready_told == looper->ready_count) {
        found.ident = wait_once(looper, milliseconds);
    }
    if (looper->ready_told < looper->ready_count) {
        found = looper->ready[looper->ready_told++];
    }
    if (fd) {
        *fd = found.fd;
    }
    if (events) {
        *events = found.ident >= 0 ? ALOOPER_EVENT_INPUT : 0;
    }
    if (data) {
        *data = found.data;
    }
    return found.ident;
}

bool serve_looper(int milliseconds) {
    wait_once(own_looper, milliseconds);
    return own_looper->ready_count > 0;
}

static bool has_work(const Looper *looper) {
    return poll(&(struct pollfd){.fd = looper->epoll_fd, .events = POLLIN}, 1, 0) != 0;
}

double seconds_game_has_slept(void) {
    Looper *looper = game_looper;
    if (!looper) {
        return -1;
    }
    // A thread that has been woken may wait long for a core. It reads nothing before it has taken this
    // lock, so whatever woke it is still there to be seen. What it left for this thread counts too.
    pthread_mutex_lock(&looper->sleep_lock);
    double time = now();
    bool asleep = time < looper->asleep_until && !has_work(looper) && !has_work(own_looper);
    double seconds = asleep ? time - looper->asleep_since : -1;
    pthread_mutex_unlock(&looper->sleep_lock);
    return seconds;
}

#include "input.h"

#include "looper.h"
#include "phone.h"

#include <errno.h>
#include <pthread.h>
#include <sys/eventfd.h>

enum {
    TYPE_KEY = 1,
    TYPE_MOTION = 2,
    KEY_DOWN = 0,
    KEY_UP = 1,
    AXIS_X = 0,
    AXIS_Y = 1,
    AXIS_PRESSURE = 2,
    VIRTUAL_KEYBOARD_ID = -1,
    TOUCHSCREEN_ID = 4,
    MOST_FINGERS = 2,
};

typedef struct Event {
    int type, action, key_code;
    size_t finger_count;
    float x[MOST_FINGERS], y[MOST_FINGERS];
    struct Event *next;
} Event;

struct InputQueue {
    pthread_mutex_t lock;
    Event *first;
    int fd; // Readable for as long as there is a first event.
    Looper *looper;
    atomic_int unfinished;
};

InputQueue *new_input_queue(void) {
    InputQueue *queue = allocate(sizeof *queue);
    pthread_mutex_init(&queue->lock, NULL);
    queue->fd = eventfd(0, EFD_NONBLOCK);
    return queue;
}

static void send_event(InputQueue *queue, Event event) {
    queue->unfinished++;
    pthread_mutex_lock(&queue->lock);
    Event **end = &queue->first;
    while (*end) {
        end = &(*end)->next;
    }
    *end = allocate(sizeof event);
    **end = event;
    eventfd_write(queue->fd, 1);
    pthread_mutex_unlock(&queue->lock);
}

void send_touch(InputQueue *queue, TouchAction action, const double *coordinates) {
    Event event = {.type = TYPE_MOTION, .action = action};
    event.finger_count = action == TOUCH_SECOND_DOWN || action == TOUCH_SECOND_UP ? 2 : 1;
    for (size_t finger = 0; finger < event.finger_count; finger++) {
        event.x[finger] = (float)coordinates[2 * finger];
        event.y[finger] = (float)coordinates[2 * finger + 1];
    }
    send_event(queue, event);
}

void send_key(InputQueue *queue, int code) {
    send_event(queue, (Event){.type = TYPE_KEY, .action = KEY_DOWN, .key_code = code});
    send_event(queue, (Event){.type = TYPE_KEY, .action = KEY_UP, .key_code = code});
}

bool has_unfinished_input(const InputQueue *queue) {
    return queue->unfinished > 0;
}

void AInputQueue_attachLooper(InputQueue *queue, Looper *looper, int ident, LooperCallback *callback,
                              void *data) {
    queue->looper = looper;
    ALooper_addFd(looper, queue->fd, ident, ALOOPER_EVENT_INPUT, callback, data);
}

void AInputQueue_detachLooper(InputQueue *queue) {
    if (queue->looper) {
        ALooper_removeFd(queue->looper, queue->fd);
    }
}

int AInputQueue_getEvent(InputQueue *queue, Event **event) {
    pthread_mutex_lock(&queue->lock);
    *event = queue->first;
    if (queue->first) {
        queue->first = queue->first->next;
    }
    if (!queue->first) {
        eventfd_read(queue->fd, &(eventfd_t){0});
    }
    pthread_mutex_unlock(&queue->lock);
    return *event ? 0 : -EAGAIN;
}

// There is no input method that could take an event first.
int AInputQueue_preDispatchEvent(UNUSED InputQueue *queue, UNUSED Event *event) {
    return 0;
}

void AInputQueue_finishEvent(InputQueue *queue, Event *event, int handled) {
    if (event->type == TYPE_KEY) {
        say("key %d, action %d: %s", event->key_code, event->action, handled ? "handled" : "not handled");
    } else if (phone.verbose) {
        say("touch, action %#x: %s", event->action, handled ? "handled" : "not handled");
    }
    free(event);
    queue->unfinished--;
}

int AInputEvent_getType(const Event *event) {
    return event->type;
}

int AInputEvent_getDeviceId(const Event *event) {
    return event->type == TYPE_KEY ? VIRTUAL_KEYBOARD_ID : TOUCHSCREEN_ID;
}

int AKeyEvent_getAction(const Event *event) {
    return event->action;
}

int AKeyEvent_getKeyCode(const Event *event) {
    return event->key_code;
}

int AKeyEvent_getMetaState(UNUSED const Event *event) {
    return 0;
}

int AKeyEvent_getRepeatCount(UNUSED const Event *event) {
    return 0;
}

int AMotionEvent_getAction(const Event *event) {
    return event->action;
}

size_t AMotionEvent_getPointerCount(const Event *event) {
    return event->finger_count;
}

int AMotionEvent_getPointerId(UNUSED const Event *event, size_t finger) {
    return (int)finger;
}

float AMotionEvent_getAxisValue(const Event *event, int axis, size_t finger) {
    switch (axis) {
    case AXIS_X:
        return event->x[finger];
    case AXIS_Y:
        return event->y[finger];
    case AXIS_PRESSURE:
        return 1;
    default:
        return 0;
    }
}

// AInputQueue and its events. The constants are those of android/input.h, as the ndk-sys crate has them.
#pragma once

#include "common.h"

typedef struct InputQueue InputQueue;

typedef enum {
    TOUCH_DOWN = 0,
    TOUCH_UP = 1,
    TOUCH_MOVE = 2,
    TOUCH_CANCEL = 3,
    // The second byte is the index of the finger that changed.
    TOUCH_SECOND_DOWN = 1 << 8 | 5,
    TOUCH_SECOND_UP = 1 << 8 | 6,
} TouchAction;

enum {
    KEYCODE_BACK = 4
};

InputQueue *new_input_queue(void);
// Takes x and y for each finger that the action involves.
void send_touch(InputQueue *queue, TouchAction action, const double *coordinates);
// Presses the key and lets it go.
void send_key(InputQueue *queue, int code);
bool has_unfinished_input(const InputQueue *queue);

// The display, which keeps the last frame.
#pragma once

#include "window.h"

enum {
    BYTES_PER_PIXEL = 4
};

typedef struct {
    const char *name;
    int major, minor;
} Api;

typedef struct {
    const uint8_t *top_row; // RGBA.
    ptrdiff_t row_step;
    int width, height;
    Api api;
} Frame;

typedef struct {
    long frames, shaded_frames;
    int width, height;
    Api api;
    double first_frame_cpu_seconds;
} ScreenState;

// Whether to pass a draw call on. The answer stays the same until the frame is presented.
bool is_frame_shaded(void);
void present(const Window *window, Frame frame);

ScreenState screen_state(void);
// Writes the last frame as a binary PPM, and gives an error or NULL.
const char *save_screen(const char *path);

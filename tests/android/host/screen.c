#include "screen.h"

#include "phone.h"

#include <pthread.h>

enum {
    BYTES_PER_PPM_PIXEL = 3
};
static const double SECONDS_PER_REFRESH = 1.0 / 60;

typedef enum {
    UNDECIDED,
    SHADED,
    UNSHADED,
} Shading;
static _Atomic Shading shading;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static ScreenState state = {.api.name = "none"};
static uint8_t *pixels;

bool is_frame_shaded(void) {
    Shading undecided = UNDECIDED;
    atomic_compare_exchange_strong(&shading, &undecided, phone.draw ? SHADED : UNSHADED);
    return shading == SHADED;
}

static void keep_pixels(Frame frame) {
    size_t row_size = (size_t)frame.width * BYTES_PER_PIXEL;
    if (frame.width != state.width || frame.height != state.height) {
        free(pixels);
        pixels = allocate(row_size * frame.height);
        state.width = frame.width;
        state.height = frame.height;
    }
    for (int y = 0; y < frame.height; y++) {
        memcpy(pixels + row_size * y, frame.top_row + frame.row_step * y, row_size);
    }
}

static void wait_for_refresh(void) {
    static double last_refresh;
    sleep_for(last_refresh + SECONDS_PER_REFRESH - now());
    last_refresh = now();
}

void present(const Window *window, Frame frame) {
    if (window->abandoned) {
        fault("a frame for a window that is gone");
    }
    if (frame.width != window->width || frame.height != window->height) {
        say("a %dx%d frame is stretched over a %dx%d window", frame.width, frame.height, window->width,
            window->height);
    }
    pthread_mutex_lock(&lock);
    keep_pixels(frame);
    state.api = frame.api;
    state.frames++;
    state.shaded_frames += is_frame_shaded();
    shading = UNDECIDED;
    if (state.frames == 1) {
        state.first_frame_cpu_seconds = cpu_seconds();
    }
    if (state.frames == 1 || phone.verbose) {
        say("frame %ld, %dx%d, after %.2f s of CPU", state.frames, frame.width, frame.height, cpu_seconds());
    }
    pthread_mutex_unlock(&lock);
    wait_for_refresh();
}

ScreenState screen_state(void) {
    pthread_mutex_lock(&lock);
    ScreenState copy = state;
    pthread_mutex_unlock(&lock);
    return copy;
}

const char *save_screen(const char *path) {
    if (screen_state().frames == 0) {
        return "there has been no frame";
    }
    FILE *file = fopen(path, "wb");
    if (!file) {
        return "cannot create the file";
    }
    pthread_mutex_lock(&lock);
    fprintf(file, "P6 %d %d 255\n", state.width, state.height);
    for (size_t i = 0; i < (size_t)state.width * state.height; i++) {
        fwrite_unlocked(pixels + i * BYTES_PER_PIXEL, BYTES_PER_PPM_PIXEL, 1, file);
    }
    pthread_mutex_unlock(&lock);
    bool failed = ferror(file);
    return fclose(file) != 0 || failed ? "cannot write the file" : NULL;
}

#include "waits.h"

#include "activity.h"
#include "audio.h"
#include "looper.h"
#include "main_thread.h"
#include "screen.h"

// Longer than the gap between two frames of an animation.
static const double SECONDS_BEFORE_ASKING = 0.1;

static bool has_reached_frame(const void *frame) {
    return screen_state().frames >= *(const long *)frame;
}

const char *wait_for_frames(long count) {
    long frame = screen_state().frames + count;
    return wait_until(has_reached_frame, &frame) ? NULL : "the frames did not come in time";
}

typedef struct {
    double began, seconds;
} Idleness;

static bool is_idle(const void *context) {
    const Idleness *wanted = context;
    const InputQueue *queue = activity_queue();
    return now() - wanted->began >= wanted->seconds && !(queue && has_unfinished_input(queue)) &&
           seconds_game_has_slept() >= wanted->seconds;
}

const char *wait_until_idle(double seconds) {
    return wait_until(is_idle, &(Idleness){now(), seconds}) ? NULL : "the game did not become idle in time";
}

static bool ask_for_shaded_frame(const void *shaded_before) {
    if (screen_state().shaded_frames > *(const long *)shaded_before) {
        return true;
    }
    if (seconds_game_has_slept() > SECONDS_BEFORE_ASKING) {
        redraw_window();
    }
    return false;
}

const char *look(const char *path) {
    long shaded_before = screen_state().shaded_frames;
    int draw = atomic_exchange(&phone.draw, true);
    bool came = wait_until(ask_for_shaded_frame, &shaded_before);
    // Saved first, or an unshaded frame could take its place.
    const char *error = came ? save_screen(path) : "no frame came in time";
    phone.draw = draw;
    return error;
}

static bool is_audio_error_reported(UNUSED const void *context) {
    return !is_audio_error_pending();
}

const char *unplug_and_wait(void) {
    unplug_audio();
    return wait_until(is_audio_error_reported, NULL) ? NULL : "the error callback did not return in time";
}

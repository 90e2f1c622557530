// libaaudio.so, with a speaker that only counts what could be heard.
#pragma once

#include "common.h"

typedef struct {
    int opened, open;
    long audible_samples;
    // Of the stream that was opened last.
    bool low_latency;
    double buffer_ms;
} AudioState;

AudioState audio_state(void);

// Disconnects every open stream, as when headphones are pulled out.
void unplug_audio(void);
// Whether an error callback has yet to return since then.
bool is_audio_error_pending(void);

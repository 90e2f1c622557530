// The constants are those of aaudio/AAudio.h, as the ndk-sys crate has them.
#include "audio.h"

#include "phone.h"

#include <math.h>
#include <pthread.h>

enum {
    AAUDIO_OK = 0,
    AAUDIO_ERROR_DISCONNECTED = -899,
    AAUDIO_ERROR_INVALID_STATE = -895,
    AAUDIO_ERROR_UNAVAILABLE = -889,
    AAUDIO_FORMAT_PCM_FLOAT = 2,
    AAUDIO_PERFORMANCE_MODE_LOW_LATENCY = 12,
    AAUDIO_CALLBACK_RESULT_CONTINUE = 0,
};

// A made-up device. As on a real one, a buffer starts at its full capacity.
enum {
    DEVICE_SAMPLE_RATE = 48000,
    DEVICE_CHANNELS = 2,
    LOW_LATENCY_BURST_MS = 4,
    NORMAL_BURST_MS = 20,
    CAPACITY_MS = 200,
    MS_PER_SECOND = 1000,
};
// The least that Oboe waits between a stop and a close.
static const double SECONDS_BEFORE_CLOSE = 0.01;
static const float QUIETEST_AUDIBLE = 0.001F;

typedef struct Stream Stream;
typedef int DataCallback(Stream *stream, void *data, void *samples, int frames);
typedef void ErrorCallback(Stream *stream, void *data, int error);

typedef struct {
    int channels, format, sample_rate, performance_mode;
    DataCallback *fill;
    void *fill_data;
    ErrorCallback *report;
    void *report_data;
} Builder;

struct Stream {
    Builder asked;
    int number, burst_frames;
    pthread_t thread; // Runs both callbacks.
    double stopped_at;
    bool running, filling, disconnected, closing;
    Stream *next;
};

// These guard and announce every change of what follows, and of a stream.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static AudioState state;
static Stream *open_streams;
static atomic_int pending_errors;

static void announce_and_unlock(void) {
    pthread_cond_broadcast(&changed);
    pthread_mutex_unlock(&lock);
}

static int frames_in(const Stream *stream, int milliseconds) {
    return stream->asked.sample_rate * milliseconds / MS_PER_SECOND;
}

// False once the stream has come to its end.
static bool wait_to_fill(Stream *stream) {
    pthread_mutex_lock(&lock);
    while (!stream->running && !stream->disconnected && !stream->closing) {
        pthread_cond_wait(&changed, &lock);
    }
    bool filling = stream->running;
    stream->filling = filling;
    pthread_mutex_unlock(&lock);
    return filling;
}

static void fill(Stream *stream, float *samples, size_t count) {
    int result = stream->asked.fill(stream, stream->asked.fill_data, samples, stream->burst_frames);
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < count; i++) {
        state.audible_samples += fabsf(samples[i]) >= QUIETEST_AUDIBLE;
    }
    stream->filling = false;
    if (result != AAUDIO_CALLBACK_RESULT_CONTINUE) {
        stream->running = false;
    }
    announce_and_unlock();
}

static void *play(void *data) {
    Stream *stream = data;
    size_t count = (size_t)stream->burst_frames * stream->asked.channels;
    float *samples = allocate(count * sizeof *samples);
    double due = 0;
    while (wait_to_fill(stream)) {
        due = fmax(due, now()) + (double)stream->burst_frames / stream->asked.sample_rate;
        fill(stream, samples, count);
        sleep_for(due - now());
    }
    free(samples);
    if (stream->disconnected) {
        if (stream->asked.report) {
            stream->asked.report(stream, stream->asked.report_data, AAUDIO_ERROR_DISCONNECTED);
        }
        pending_errors--;
    }
    return NULL;
}

int AAudio_createStreamBuilder(Builder **builder) {
    *builder = allocate(sizeof **builder);
    **builder = (Builder){.channels = DEVICE_CHANNELS, .sample_rate = DEVICE_SAMPLE_RATE};
    return AAUDIO_OK;
}

int AAudioStreamBuilder_delete(Builder *builder) {
    free(builder);
    return AAUDIO_OK;
}

void AAudioStreamBuilder_setChannelCount(Builder *builder, int channels) {
    builder->channels = channels;
}

void AAudioStreamBuilder_setFormat(Builder *builder, int format) {
    builder->format = format;
}

void AAudioStreamBuilder_setSampleRate(Builder *builder, int sample_rate) {
    builder->sample_rate = sample_rate;
}

void AAudioStreamBuilder_setPerformanceMode(Builder *builder, int mode) {
    builder->performance_mode = mode;
}

void AAudioStreamBuilder_setDataCallback(Builder *builder, DataCallback *callback, void *data) {
    builder->fill = callback;
    builder->fill_data = data;
}

void AAudioStreamBuilder_setErrorCallback(Builder *builder, ErrorCallback *callback, void *data) {
    builder->report = callback;
    builder->report_data = data;
}

int AAudioStream_setBufferSizeInFrames(Stream *stream, int frames) {
    frames = (int)fmin(fmax(frames, stream->burst_frames), frames_in(stream, CAPACITY_MS));
    pthread_mutex_lock(&lock);
    if (stream->number == state.opened) {
        state.buffer_ms = (double)frames * MS_PER_SECOND / stream->asked.sample_rate;
    }
    pthread_mutex_unlock(&lock);
    return frames;
}

int AAudioStream_getFramesPerBurst(const Stream *stream) {
    return stream->burst_frames;
}

int AAudioStreamBuilder_openStream(const Builder *builder, Stream **opened) {
    say("AAudio opens %d channels at %d Hz: %s", builder->channels, builder->sample_rate,
        phone.audio ? "ok" : "refused");
    if (!phone.audio) {
        return AAUDIO_ERROR_UNAVAILABLE;
    }
    if (builder->format != AAUDIO_FORMAT_PCM_FLOAT || !builder->fill) {
        die("no stand-in for a stream other than one of floats with a data callback");
    }
    bool low_latency = builder->performance_mode == AAUDIO_PERFORMANCE_MODE_LOW_LATENCY;
    Stream *stream = allocate(sizeof *stream);
    stream->asked = *builder;
    stream->burst_frames = frames_in(stream, low_latency ? LOW_LATENCY_BURST_MS : NORMAL_BURST_MS);

    pthread_mutex_lock(&lock);
    stream->number = ++state.opened;
    stream->next = open_streams;
    open_streams = stream;
    state.open++;
    state.low_latency = low_latency;
    state.buffer_ms = CAPACITY_MS;
    pthread_create(&stream->thread, NULL, play, stream);
    pthread_mutex_unlock(&lock);
    *opened = stream;
    return AAUDIO_OK;
}

int AAudioStream_requestStart(Stream *stream) {
    pthread_mutex_lock(&lock);
    bool disconnected = stream->disconnected;
    stream->running = !disconnected;
    announce_and_unlock();
    return disconnected ? AAUDIO_ERROR_DISCONNECTED : AAUDIO_OK;
}

// AAudio.h forbids it: the call would wait for the very thread that makes it.
static bool is_called_from_callback(const Stream *stream, const char *function) {
    bool inside = pthread_equal(pthread_self(), stream->thread);
    if (inside) {
        fault("%s from inside the stream's own callback", function);
    }
    return inside;
}

int AAudioStream_requestStop(Stream *stream) {
    if (is_called_from_callback(stream, __func__)) {
        return AAUDIO_ERROR_INVALID_STATE;
    }
    pthread_mutex_lock(&lock);
    stream->running = false;
    stream->stopped_at = now();
    while (stream->filling) {
        pthread_cond_wait(&changed, &lock);
    }
    bool disconnected = stream->disconnected;
    pthread_mutex_unlock(&lock);
    return disconnected ? AAUDIO_ERROR_DISCONNECTED : AAUDIO_OK;
}

int AAudioStream_close(Stream *stream) {
    if (is_called_from_callback(stream, __func__)) {
        return AAUDIO_ERROR_INVALID_STATE;
    }
    pthread_mutex_lock(&lock);
    if (stream->running) {
        fault("AAudioStream_close of a stream that has not been stopped");
    } else if (now() - stream->stopped_at < SECONDS_BEFORE_CLOSE) {
        fault("AAudioStream_close while a callback could still come");
    }
    stream->running = false;
    stream->closing = true;
    Stream **link = &open_streams;
    while (*link != stream) {
        link = &(*link)->next;
    }
    *link = stream->next;
    state.open--;
    announce_and_unlock();

    pthread_join(stream->thread, NULL);
    free(stream);
    say("AAudio closes a stream");
    return AAUDIO_OK;
}

AudioState audio_state(void) {
    pthread_mutex_lock(&lock);
    AudioState copy = state;
    pthread_mutex_unlock(&lock);
    return copy;
}

void unplug_audio(void) {
    pthread_mutex_lock(&lock);
    for (Stream *stream = open_streams; stream; stream = stream->next) {
        if (!stream->disconnected) {
            stream->disconnected = true;
            stream->running = false;
            pending_errors++;
        }
    }
    announce_and_unlock();
}

bool is_audio_error_pending(void) {
    return pending_errors > 0;
}

#include "state.h"

#include "audio.h"
#include "java_android.h"
#include "screen.h"
#include "text.h"

static const char *json_bool(bool value) {
    return value ? "true" : "false";
}

static void write_screen(FILE *out) {
    ScreenState screen = screen_state();
    fprintf(out, "\"frames\":%ld,", screen.frames);
    fprintf(out, "\"frame_width\":%d,", screen.width);
    fprintf(out, "\"frame_height\":%d,", screen.height);
    fprintf(out, "\"first_frame_cpu_seconds\":%.3f,", screen.first_frame_cpu_seconds);
    fprintf(out, "\"api\":\"%s\",", screen.api.name);
    fprintf(out, "\"api_version\":\"%d.%d\",", screen.api.major, screen.api.minor);
}

static void write_counts(FILE *out) {
    fprintf(out, "\"polls\":%ld,", counts.polls);
    fprintf(out, "\"attaches\":%ld,", counts.attaches);
    fprintf(out, "\"java_calls\":%ld,", counts.java_calls);
    fprintf(out, "\"local_refs\":%ld,", counts.local_refs);
    fprintf(out, "\"global_refs\":%ld,", counts.global_refs);
    fprintf(out, "\"threads\":%ld,", counts.threads);
    fprintf(out, "\"faults\":%ld,", counts.faults);
    fprintf(out, "\"panics\":%ld,", counts.panics);
    fprintf(out, "\"zone_file_opens\":%ld,", counts.zone_file_opens);
}

static void write_audio(FILE *out) {
    AudioState audio = audio_state();
    fprintf(out, "\"audio_opened\":%d,", audio.opened);
    fprintf(out, "\"audio_open\":%s,", json_bool(audio.open > 0));
    fprintf(out, "\"audio_low_latency\":%s,", json_bool(audio.low_latency));
    fprintf(out, "\"audio_buffer_ms\":%g,", audio.buffer_ms);
    fprintf(out, "\"audible_samples\":%ld,", audio.audible_samples);
}

static void write_java(FILE *out) {
    fprintf(out, "\"moved_to_back\":%d,", java_state.moved_to_back);
    fprintf(out, "\"light_bars\":%s,", json_bool(java_state.light_bars));
    fprintf(out, "\"haptics\":%d,", java_state.haptics);
    fprintf(out, "\"last_haptic\":%d,", java_state.last_haptic);
    fputs("\"clipboard\":", out);
    write_json_string(out, java_state.clipboard);
    fputs(",\"shared\":", out);
    write_json_string(out, java_state.shared);
    fputs(",\"picker\":", out);
    write_json_string(out, java_state.picker);
    fputc(',', out);
}

void write_state(FILE *out) {
    fputc('{', out);
    write_screen(out);
    write_counts(out);
    write_audio(out);
    write_java(out);
    fprintf(out, "\"cpu_seconds\":%.3f}", cpu_seconds());
}

#pragma once

#include <stdio.h>

// The answer to the command `state`: one JSON object, on one line. Counts run from the start.
//
//   frames, frame_width, frame_height   Frames presented, and the size of the last.
//   api, api_version                    What presented it: "none", "vulkan" or "gles", and such as "3.0".
//   polls                               Calls of ALooper_pollOnce.
//   attaches, java_calls                Threads attached to the VM, and methods called or fields read.
//   local_refs, global_refs             JNI references that are alive.
//   threads                             Threads that the game has made.
//   faults, panics                      What a phone would punish, and Rust panics that unwound.
//   zone_file_opens                     Attempts to open a file of time zones.
//   audio_opened, audio_open            Streams opened, and whether one is open now.
//   audio_low_latency, audio_buffer_ms  Of the last stream.
//   audible_samples                     Over all streams.
//   moved_to_back                       Calls of moveTaskToBack.
//   light_bars                          Whether both system bars have dark icons.
//   haptics, last_haptic                Calls of performHapticFeedback, and the constant of the last.
//   clipboard, shared                   The clipboard's text and the last text shared, or null.
//   cpu_seconds                         Of the whole process, with qemu and Mesa.
//   first_frame_cpu_seconds             The same, at the first frame.
void write_state(FILE *out);

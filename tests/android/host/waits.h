// The commands that wait for the game. Each gives an error or NULL.
#pragma once

const char *wait_for_frames(long count);
// Until the game's thread has slept in its looper for that long, with no input unfinished.
const char *wait_until_idle(double seconds);
// Asks for a frame, shades it and saves it. Unlike a plain shot, this hides a redraw that the game forgot.
const char *look(const char *path);
// Returns when the error callback has, or at once if no stream is open.
const char *unplug_and_wait(void);

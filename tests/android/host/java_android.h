// What the game has done to the phone through Java.
#pragma once

#include "common.h"

// A text that is replaced is not freed, since another thread may be reading it.
typedef struct {
    const char *_Atomic clipboard;
    const char *_Atomic shared;
    const char *_Atomic picker; // The action of the last document picker.
    atomic_int moved_to_back;
    atomic_int haptics, last_haptic;
    atomic_bool light_bars;
} JavaState;
extern JavaState java_state;

// ANativeWindow. One is never freed, so that every late use of it is noticed.
#pragma once

#include "common.h"

typedef struct {
    atomic_int width, height, references;
    atomic_bool connected; // To a surface of Vulkan or EGL, of which it can have only one.
    atomic_bool abandoned; // Android has taken it back.
} Window;

Window *new_window(int width, int height);
void abandon_window(Window *window);

// False, and a fault, if the window is gone or has a surface already.
bool connect_window(Window *window);
void disconnect_window(Window *window);

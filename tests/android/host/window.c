#include "window.h"

#include <errno.h>

static void check_alive(const Window *window) {
    if (window->references <= 0) {
        fault("a window is used after its last release");
    }
}

void ANativeWindow_acquire(Window *window) {
    check_alive(window);
    window->references++;
}

void ANativeWindow_release(Window *window) {
    check_alive(window);
    if (--window->references == 0) {
        say("a window is freed");
    }
}

int ANativeWindow_getWidth(const Window *window) {
    check_alive(window);
    return window->abandoned ? -ENODEV : window->width;
}

int ANativeWindow_getHeight(const Window *window) {
    check_alive(window);
    return window->abandoned ? -ENODEV : window->height;
}

int ANativeWindow_setBuffersGeometry(Window *window, UNUSED int width, UNUSED int height, UNUSED int format) {
    check_alive(window);
    return 0;
}

Window *new_window(int width, int height) {
    Window *window = allocate(sizeof *window);
    window->width = width;
    window->height = height;
    window->references = 1;
    return window;
}

void abandon_window(Window *window) {
    window->abandoned = true;
    ANativeWindow_release(window);
}

bool connect_window(Window *window) {
    if (window->abandoned || atomic_exchange(&window->connected, true)) {
        fault("a surface for a window that is gone or in use");
        return false;
    }
    ANativeWindow_acquire(window);
    return true;
}

void disconnect_window(Window *window) {
    window->connected = false;
    ANativeWindow_release(window);
}

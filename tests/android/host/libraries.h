// Android's libraries, each as a function from a symbol's name to its address or NULL.
#pragma once

// All that the game is linked against.
void *system_symbol(const char *name);

void *bionic_symbol(const char *name);
void *egl_symbol(const char *name);
void *vulkan_symbol(const char *name);

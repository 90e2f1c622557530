// The phone that the host pretends to be, which the command `set` describes.
#pragma once

#include "common.h"

typedef enum {
    GPU_VULKAN,       // Mesa's software driver as it is.
    GPU_VULKAN_1_1,   // Few features and modest limits.
    GPU_VULKAN_LEAST, // The least limits that the standard allows.
    GPU_VULKAN_EMPTY, // Claims Vulkan, but lists no device.
    GPU_GLES,         // Does not claim Vulkan.
} Gpu;

typedef struct {
    int left, top, right, bottom;
} Sides;

// The game's threads read these while the main thread sets them.
typedef struct {
    atomic_int density, sdk, cores, utc_offset, patience;
    atomic_int night, draw, verbose, audio, share;
    atomic_int animations, contrast, text_contrast;
    atomic_int stall; // Holds the game up early in its start-up.
    _Atomic float font_scale;
    _Atomic Gpu gpu;
    const char *_Atomic language; // Language tags, with commas between them.
    Sides bars, cutout;
} Phone;
extern Phone phone;

// Takes "NAME VALUE", and gives an error or NULL.
const char *change_setting(const char *text);

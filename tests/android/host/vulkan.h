// What the parts of libvulkan.so share. As on Android, the surface and the swapchain are this layer's, and
// the rest is the driver's.
#pragma once

#include "screen.h"

#define VK_USE_PLATFORM_ANDROID_KHR
#include <vulkan/vulkan.h>

// What Debian's Vulkan loader exports, which holds for every instance and device.
void *driver_symbol(const char *name);
#define DRIVER(function) ((typeof(function) *)driver_symbol(#function))

// Answers a call that asks first for the number of items, and then for the items.
VkResult enumerate(const void *items, size_t item_size, uint32_t item_count, uint32_t *count, void *out);
#define ENUMERATE(items, count, out) enumerate(items, sizeof *(items), COUNT(items), count, out)

extern const Symbol VULKAN_GPU_FUNCTIONS[], VULKAN_SURFACE_FUNCTIONS[];

// The version that the game is told the GPU has.
Api vulkan_api(VkPhysicalDevice gpu);
// Of the device that was made last.
Api device_api(void);
// Submits to that device's queue.
VkResult submit(const VkSubmitInfo *info, VkFence fence);

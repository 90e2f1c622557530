// libvulkan.so: the instance, the device, and the choice between this layer's functions and the driver's.
#include "vulkan.h"

#include "libraries.h"

#include <dlfcn.h>
#include <pthread.h>

static Api api;
static VkQueue device_queue;
// The swapchain submits to the game's queue during an acquire, for which the game need not lock it.
static pthread_mutex_t queue_lock = PTHREAD_MUTEX_INITIALIZER;

void *driver_symbol(const char *name) {
    static void *_Atomic loader;
    if (!loader) {
        loader = dlopen("libvulkan.so.1", RTLD_NOW);
    }
    void *address = loader ? dlsym(loader, name) : NULL;
    if (!address) {
        die("%s", dlerror());
    }
    return address;
}

VkResult enumerate(const void *items, size_t item_size, uint32_t item_count, uint32_t *count, void *out) {
    if (!out || *count > item_count) {
        *count = item_count;
    }
    if (out) {
        memcpy(out, items, item_size * *count);
    }
    return *count < item_count ? VK_INCOMPLETE : VK_SUCCESS;
}

static VkResult list_extensions(UNUSED const char *layer, uint32_t *count, VkExtensionProperties *out) {
    static const VkExtensionProperties EXTENSIONS[] = {
        {VK_KHR_SURFACE_EXTENSION_NAME, VK_KHR_SURFACE_SPEC_VERSION},
        {VK_KHR_ANDROID_SURFACE_EXTENSION_NAME, VK_KHR_ANDROID_SURFACE_SPEC_VERSION},
        {VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_EXTENSION_NAME,
         VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_SPEC_VERSION},
    };
    return ENUMERATE(EXTENSIONS, count, out);
}

static VkResult list_layers(uint32_t *count, UNUSED VkLayerProperties *out) {
    *count = 0;
    return VK_SUCCESS;
}

static VkResult create_instance(const VkInstanceCreateInfo *asked, const VkAllocationCallbacks *allocator,
                                VkInstance *instance) {
    static const char *const DRIVER_EXTENSIONS[] = {
        VK_KHR_SURFACE_EXTENSION_NAME,
        VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_EXTENSION_NAME,
    };
    VkInstanceCreateInfo info = *asked;
    info.enabledExtensionCount = COUNT(DRIVER_EXTENSIONS);
    info.ppEnabledExtensionNames = DRIVER_EXTENSIONS;
    VkResult result = DRIVER(vkCreateInstance)(&info, allocator, instance);
    say("vkCreateInstance: %d", result);
    return result;
}

static VkResult create_device(VkPhysicalDevice gpu, const VkDeviceCreateInfo *info,
                              const VkAllocationCallbacks *allocator, VkDevice *device) {
    VkResult result = DRIVER(vkCreateDevice)(gpu, info, allocator, device);
    say("vkCreateDevice: %d", result);
    if (result == VK_SUCCESS) {
        api = vulkan_api(gpu);
        DRIVER(vkGetDeviceQueue)(*device, 0, 0, &device_queue);
    }
    return result;
}

Api device_api(void) {
    return api;
}

static VkResult queue_submit(VkQueue queue, uint32_t count, const VkSubmitInfo *infos, VkFence fence) {
    pthread_mutex_lock(&queue_lock);
    VkResult result = DRIVER(vkQueueSubmit)(queue, count, infos, fence);
    pthread_mutex_unlock(&queue_lock);
    return result;
}

VkResult submit(const VkSubmitInfo *info, VkFence fence) {
    return queue_submit(device_queue, 1, info, fence);
}

static void draw(VkCommandBuffer commands, uint32_t vertices, uint32_t instances, uint32_t first_vertex,
                 uint32_t first_instance) {
    if (is_frame_shaded()) {
        DRIVER(vkCmdDraw)(commands, vertices, instances, first_vertex, first_instance);
    }
}

static void draw_indexed(VkCommandBuffer commands, uint32_t indices, uint32_t instances, uint32_t first_index,
                         int32_t vertex_offset, uint32_t first_instance) {
    if (is_frame_shaded()) {
        DRIVER(vkCmdDrawIndexed)(commands, indices, instances, first_index, vertex_offset, first_instance);
    }
}

static void *instance_function(VkInstance instance, const char *name) {
    void *own = vulkan_symbol(name);
    return own ? own : DRIVER(vkGetInstanceProcAddr)(instance, name);
}

static void *device_function(VkDevice device, const char *name) {
    void *own = vulkan_symbol(name);
    return own ? own : DRIVER(vkGetDeviceProcAddr)(device, name);
}

static const Symbol FUNCTIONS[] = {
    {"vkCmdDraw", draw},
    {"vkCmdDrawIndexed", draw_indexed},
    {"vkCreateDevice", create_device},
    {"vkCreateInstance", create_instance},
    {"vkEnumerateInstanceExtensionProperties", list_extensions},
    {"vkEnumerateInstanceLayerProperties", list_layers},
    {"vkGetDeviceProcAddr", device_function},
    {"vkGetInstanceProcAddr", instance_function},
    {"vkQueueSubmit", queue_submit},
    {0},
};

void *vulkan_symbol(const char *name) {
    const Symbol *const tables[] = {FUNCTIONS, VULKAN_GPU_FUNCTIONS, VULKAN_SURFACE_FUNCTIONS, NULL};
    void *address = NULL;
    for (size_t i = 0; tables[i] && !address; i++) {
        address = find_symbol(tables[i], name);
    }
    return address;
}

// The surface, whose handle is its window, and the swapchain, whose images are in memory that can be read.
#include "vulkan.h"

enum {
    IMAGE_COUNT = 3,
    LONGEST_SIDE = 4096,
    MOST_SEMAPHORES = 16,
};

typedef struct {
    Window *window;
    VkDevice device;
    VkExtent2D size;
    VkFence drawn;
    uint32_t acquired;
    VkImage images[IMAGE_COUNT];
    VkDeviceMemory memory[IMAGE_COUNT];
    void *pixels[IMAGE_COUNT];
    VkDeviceSize row_step;
} Swapchain;

static VkResult create_surface(UNUSED VkInstance instance, const VkAndroidSurfaceCreateInfoKHR *info,
                               UNUSED const void *allocator, Window **surface) {
    say("vkCreateAndroidSurfaceKHR");
    *surface = (Window *)info->window;
    return connect_window(*surface) ? VK_SUCCESS : VK_ERROR_NATIVE_WINDOW_IN_USE_KHR;
}

static void destroy_surface(UNUSED VkInstance instance, Window *window, UNUSED const void *allocator) {
    if (window) {
        say("vkDestroySurfaceKHR%s", window->abandoned ? ", after the window went" : "");
        disconnect_window(window);
    }
}

static VkResult get_support(UNUSED VkPhysicalDevice gpu, UNUSED uint32_t family, UNUSED Window *window,
                            VkBool32 *supported) {
    *supported = true;
    return VK_SUCCESS;
}

static VkResult get_capabilities(UNUSED VkPhysicalDevice gpu, Window *window, VkSurfaceCapabilitiesKHR *out) {
    *out = (VkSurfaceCapabilitiesKHR){
        .minImageCount = IMAGE_COUNT,
        .maxImageCount = IMAGE_COUNT,
        .currentExtent = {window->width, window->height},
        .minImageExtent = {1, 1},
        .maxImageExtent = {LONGEST_SIDE, LONGEST_SIDE},
        .maxImageArrayLayers = 1,
        .supportedTransforms = VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR,
        .currentTransform = VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR,
        .supportedCompositeAlpha = VK_COMPOSITE_ALPHA_INHERIT_BIT_KHR,
        .supportedUsageFlags = VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT |
                               VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_STORAGE_BIT |
                               VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_INPUT_ATTACHMENT_BIT,
    };
    return window->abandoned ? VK_ERROR_SURFACE_LOST_KHR : VK_SUCCESS;
}

static VkResult list_formats(UNUSED VkPhysicalDevice gpu, UNUSED Window *window, uint32_t *count,
                             VkSurfaceFormatKHR *out) {
    static const VkSurfaceFormatKHR FORMATS[] = {
        {VK_FORMAT_R8G8B8A8_UNORM, VK_COLOR_SPACE_SRGB_NONLINEAR_KHR},
        {VK_FORMAT_R8G8B8A8_SRGB, VK_COLOR_SPACE_SRGB_NONLINEAR_KHR},
    };
    return ENUMERATE(FORMATS, count, out);
}

static VkResult list_present_modes(UNUSED VkPhysicalDevice gpu, UNUSED Window *window, uint32_t *count,
                                   VkPresentModeKHR *out) {
    static const VkPresentModeKHR MODES[] = {VK_PRESENT_MODE_MAILBOX_KHR, VK_PRESENT_MODE_FIFO_KHR};
    return ENUMERATE(MODES, count, out);
}

static void create_image(Swapchain *chain, const VkSwapchainCreateInfoKHR *info, int index) {
    VkImageCreateInfo description = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
        .imageType = VK_IMAGE_TYPE_2D,
        .format = info->imageFormat,
        .extent = {chain->size.width, chain->size.height, 1},
        .mipLevels = 1,
        .arrayLayers = 1,
        .samples = VK_SAMPLE_COUNT_1_BIT,
        .tiling = VK_IMAGE_TILING_LINEAR,
        .usage = info->imageUsage,
    };
    VkDevice device = chain->device;
    DRIVER(vkCreateImage)(device, &description, NULL, &chain->images[index]);
    VkImage image = chain->images[index];

    // Mesa's software driver has one type of memory, and it can be mapped.
    VkMemoryRequirements needs;
    DRIVER(vkGetImageMemoryRequirements)(device, image, &needs);
    VkMemoryAllocateInfo allocation = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size};
    DRIVER(vkAllocateMemory)(device, &allocation, NULL, &chain->memory[index]);
    DRIVER(vkBindImageMemory)(device, image, chain->memory[index], 0);
    DRIVER(vkMapMemory)(device, chain->memory[index], 0, VK_WHOLE_SIZE, 0, &chain->pixels[index]);

    VkImageSubresource colour = {.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT};
    VkSubresourceLayout layout;
    DRIVER(vkGetImageSubresourceLayout)(device, image, &colour, &layout);
    chain->row_step = layout.rowPitch;
}

static VkResult create_swapchain(VkDevice device, const VkSwapchainCreateInfoKHR *info,
                                 UNUSED const void *allocator, Swapchain **out) {
    say("vkCreateSwapchainKHR %ux%u, format %d, mode %d", info->imageExtent.width, info->imageExtent.height,
        info->imageFormat, info->presentMode);
    Window *window = (Window *)info->surface;
    if (window->abandoned) {
        fault("a swapchain for a window that is gone");
        return VK_ERROR_SURFACE_LOST_KHR;
    }
    Swapchain *chain = allocate(sizeof *chain);
    *chain = (Swapchain){.window = window, .device = device, .size = info->imageExtent};
    for (int i = 0; i < IMAGE_COUNT; i++) {
        create_image(chain, info, i);
    }
    VkFenceCreateInfo fence = {.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    DRIVER(vkCreateFence)(device, &fence, NULL, &chain->drawn);
    *out = chain;
    return VK_SUCCESS;
}

static void destroy_swapchain(VkDevice device, Swapchain *chain, UNUSED const void *allocator) {
    if (!chain) {
        return;
    }
    for (int i = 0; i < IMAGE_COUNT; i++) {
        DRIVER(vkDestroyImage)(device, chain->images[i], NULL);
        DRIVER(vkFreeMemory)(device, chain->memory[i], NULL);
    }
    DRIVER(vkDestroyFence)(device, chain->drawn, NULL);
    free(chain);
}

static VkResult list_images(UNUSED VkDevice device, Swapchain *chain, uint32_t *count, VkImage *out) {
    return enumerate(chain->images, sizeof(VkImage), IMAGE_COUNT, count, out);
}

static VkResult acquire_image(UNUSED VkDevice device, Swapchain *chain, UNUSED uint64_t timeout,
                              VkSemaphore ready, VkFence fence, uint32_t *index) {
    if (chain->window->abandoned) {
        fault("an image is acquired from a window that is gone");
        return VK_ERROR_SURFACE_LOST_KHR;
    }
    *index = chain->acquired++ % IMAGE_COUNT;
    VkSubmitInfo signal = {
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
        .signalSemaphoreCount = ready ? 1 : 0,
        .pSignalSemaphores = &ready,
    };
    return submit(&signal, fence);
}

static void wait_until_drawn(Swapchain *chain, const VkPresentInfoKHR *info) {
    if (info->waitSemaphoreCount > MOST_SEMAPHORES) {
        die("a frame waits for too many semaphores");
    }
    VkPipelineStageFlags stages[MOST_SEMAPHORES];
    for (size_t i = 0; i < COUNT(stages); i++) {
        stages[i] = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    }
    VkSubmitInfo wait = {
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
        .waitSemaphoreCount = info->waitSemaphoreCount,
        .pWaitSemaphores = info->pWaitSemaphores,
        .pWaitDstStageMask = stages,
    };
    submit(&wait, chain->drawn);
    DRIVER(vkWaitForFences)(chain->device, 1, &chain->drawn, true, UINT64_MAX);
    DRIVER(vkResetFences)(chain->device, 1, &chain->drawn);
}

static VkResult present_image(UNUSED VkQueue queue, const VkPresentInfoKHR *info) {
    Swapchain *chain = (Swapchain *)info->pSwapchains[0];
    wait_until_drawn(chain, info);
    Frame frame = {
        .top_row = chain->pixels[info->pImageIndices[0]],
        .row_step = (ptrdiff_t)chain->row_step,
        .width = (int)chain->size.width,
        .height = (int)chain->size.height,
        .api = device_api(),
    };
    VkResult result = chain->window->abandoned ? VK_ERROR_SURFACE_LOST_KHR : VK_SUCCESS;
    present(chain->window, frame);
    return result;
}

const Symbol VULKAN_SURFACE_FUNCTIONS[] = {
    {"vkAcquireNextImageKHR", acquire_image},
    {"vkCreateAndroidSurfaceKHR", create_surface},
    {"vkCreateSwapchainKHR", create_swapchain},
    {"vkDestroySurfaceKHR", destroy_surface},
    {"vkDestroySwapchainKHR", destroy_swapchain},
    {"vkGetPhysicalDeviceSurfaceCapabilitiesKHR", get_capabilities},
    {"vkGetPhysicalDeviceSurfaceFormatsKHR", list_formats},
    {"vkGetPhysicalDeviceSurfacePresentModesKHR", list_present_modes},
    {"vkGetPhysicalDeviceSurfaceSupportKHR", get_support},
    {"vkGetSwapchainImagesKHR", list_images},
    {"vkQueuePresentKHR", present_image},
    {0},
};

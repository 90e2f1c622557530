// Makes Mesa's GPU say that it is the one that `set gpu` asks for. wgpu then holds the game to that.
#include "phone.h"
#include "vulkan.h"

static const VkPhysicalDeviceFeatures FEW_FEATURES = {
    .robustBufferAccess = true,
    .fullDrawIndexUint32 = true,
    .imageCubeArray = true,
    .independentBlend = true,
    .sampleRateShading = true,
    .depthBiasClamp = true,
    .fragmentStoresAndAtomics = true,
};

static const VkExtensionProperties FEW_EXTENSIONS[] = {
    {VK_KHR_SWAPCHAIN_EXTENSION_NAME, VK_KHR_SWAPCHAIN_SPEC_VERSION},
    {VK_KHR_MAINTENANCE_1_EXTENSION_NAME, VK_KHR_MAINTENANCE_1_SPEC_VERSION},
    {VK_KHR_STORAGE_BUFFER_STORAGE_CLASS_EXTENSION_NAME, VK_KHR_STORAGE_BUFFER_STORAGE_CLASS_SPEC_VERSION},
};

static bool is_weak(void) {
    return phone.gpu == GPU_VULKAN_1_1 || phone.gpu == GPU_VULKAN_LEAST;
}

static void lower_to_least(VkPhysicalDeviceLimits *limits) {
    limits->maxBoundDescriptorSets = 4;
    limits->maxColorAttachments = 4;
    limits->maxComputeSharedMemorySize = 16384;
    limits->maxComputeWorkGroupInvocations = 128;
    limits->maxComputeWorkGroupSize[0] = 128;
    limits->maxComputeWorkGroupSize[1] = 128;
    limits->maxDescriptorSetStorageBuffersDynamic = 4;
    limits->maxDescriptorSetUniformBuffersDynamic = 8;
    limits->maxFragmentInputComponents = 64;
    limits->maxFragmentOutputAttachments = 4;
    limits->maxImageArrayLayers = 256;
    limits->maxImageDimension2D = 4096;
    limits->maxPerStageDescriptorSampledImages = 16;
    limits->maxPerStageDescriptorSamplers = 16;
    limits->maxPerStageDescriptorStorageBuffers = 4;
    limits->maxPerStageDescriptorStorageImages = 4;
    limits->maxPerStageDescriptorUniformBuffers = 12;
    limits->maxPushConstantsSize = 128;
    limits->maxUniformBufferRange = 16384;
    limits->maxVertexInputAttributes = 16;
    limits->maxVertexInputBindings = 16;
    limits->maxVertexOutputComponents = 64;
    limits->minStorageBufferOffsetAlignment = 256;
    limits->minUniformBufferOffsetAlignment = 256;
}

static void raise_to_modest(VkPhysicalDeviceLimits *limits) {
    limits->maxComputeWorkGroupInvocations = 256;
    limits->maxComputeWorkGroupSize[0] = 256;
    limits->maxComputeWorkGroupSize[1] = 256;
    limits->maxFragmentInputComponents = 112;
    limits->maxPerStageDescriptorStorageBuffers = 24;
    limits->maxPerStageDescriptorStorageImages = 8;
    limits->maxUniformBufferRange = 65536;
    limits->maxVertexOutputComponents = 112;
}

static void weaken(VkPhysicalDeviceProperties *properties) {
    if (is_weak()) {
        properties->apiVersion = VK_API_VERSION_1_1;
        properties->deviceType = VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU;
        lower_to_least(&properties->limits);
    }
    if (phone.gpu == GPU_VULKAN_1_1) {
        raise_to_modest(&properties->limits);
    }
}

static VkResult list_gpus(VkInstance instance, uint32_t *count, VkPhysicalDevice *gpus) {
    if (phone.gpu == GPU_VULKAN_EMPTY || phone.gpu == GPU_GLES) {
        *count = 0;
        return VK_SUCCESS;
    }
    return DRIVER(vkEnumeratePhysicalDevices)(instance, count, gpus);
}

static VkResult list_extensions(VkPhysicalDevice gpu, const char *layer, uint32_t *count,
                                VkExtensionProperties *out) {
    if (is_weak()) {
        return ENUMERATE(FEW_EXTENSIONS, count, out);
    }
    return DRIVER(vkEnumerateDeviceExtensionProperties)(gpu, layer, count, out);
}

static void get_properties(VkPhysicalDevice gpu, VkPhysicalDeviceProperties *properties) {
    DRIVER(vkGetPhysicalDeviceProperties)(gpu, properties);
    weaken(properties);
}

static void get_properties_2(VkPhysicalDevice gpu, VkPhysicalDeviceProperties2 *properties) {
    DRIVER(vkGetPhysicalDeviceProperties2)(gpu, properties);
    weaken(&properties->properties);
}

static void get_features(VkPhysicalDevice gpu, VkPhysicalDeviceFeatures *features) {
    DRIVER(vkGetPhysicalDeviceFeatures)(gpu, features);
    if (is_weak()) {
        *features = FEW_FEATURES;
    }
}

static void get_features_2(VkPhysicalDevice gpu, VkPhysicalDeviceFeatures2 *features) {
    DRIVER(vkGetPhysicalDeviceFeatures2)(gpu, features);
    get_features(gpu, &features->features);
}

Api vulkan_api(VkPhysicalDevice gpu) {
    VkPhysicalDeviceProperties properties;
    get_properties(gpu, &properties);
    uint32_t version = properties.apiVersion;
    return (Api){"vulkan", (int)VK_API_VERSION_MAJOR(version), (int)VK_API_VERSION_MINOR(version)};
}

const Symbol VULKAN_GPU_FUNCTIONS[] = {
    {"vkEnumerateDeviceExtensionProperties", list_extensions},
    {"vkEnumeratePhysicalDevices", list_gpus},
    {"vkGetPhysicalDeviceFeatures", get_features},
    {"vkGetPhysicalDeviceFeatures2", get_features_2},
    {"vkGetPhysicalDeviceFeatures2KHR", get_features_2},
    {"vkGetPhysicalDeviceProperties", get_properties},
    {"vkGetPhysicalDeviceProperties2", get_properties_2},
    {"vkGetPhysicalDeviceProperties2KHR", get_properties_2},
    {0},
};

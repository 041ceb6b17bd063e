// Stands in for the Vulkan loader of a desktop: it lists a monitor, and aborts if anyone takes it.

#define VK_NO_PROTOTYPES
#include <cstdlib>
#include <dlfcn.h>
#include <map>
#include <string_view>
#include <vulkan/vulkan.h>

namespace {

template <typename Item>
VkResult listOne(uint32_t *count, Item *items, const Item &item)
{
    *count = 1;
    if (items)
        *items = item;
    return VK_SUCCESS;
}

constexpr VkExtent2D pixels{2560, 1440};
int monitorHandle;
const auto monitor = reinterpret_cast<VkDisplayKHR>(&monitorHandle);

template <typename Lambda>
PFN_vkVoidFunction erased(Lambda lambda)
{
    return reinterpret_cast<PFN_vkVoidFunction>(+lambda);
}

} // namespace

extern "C" PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance instance, const char *name)
{
    using Card = VkPhysicalDevice;
    static const std::map<std::string_view, PFN_vkVoidFunction> own{
        {"vkGetPhysicalDeviceDisplayPropertiesKHR",
         erased([](Card, uint32_t *count, VkDisplayPropertiesKHR *items) {
             return listOne(count, items, {monitor, "monitor", {300, 170}, pixels, 1});
         })},
        {"vkGetDisplayModePropertiesKHR",
         erased([](Card, VkDisplayKHR, uint32_t *count, VkDisplayModePropertiesKHR *items) {
             return listOne(count, items,
                            {reinterpret_cast<VkDisplayModeKHR>(monitor), {pixels, 60000}});
         })},
        {"vkGetPhysicalDeviceDisplayPlanePropertiesKHR",
         erased([](Card, uint32_t *count, VkDisplayPlanePropertiesKHR *items) {
             return listOne(count, items, {monitor, 0});
         })},
        {"vkGetDisplayPlaneSupportedDisplaysKHR",
         erased([](Card, uint32_t, uint32_t *count, VkDisplayKHR *items) {
             return listOne(count, items, monitor);
         })},
        {"vkGetDisplayPlaneCapabilitiesKHR",
         erased([](Card, VkDisplayModeKHR, uint32_t, VkDisplayPlaneCapabilitiesKHR *plane) {
             *plane = {.supportedAlpha = 1, .maxSrcExtent = pixels, .maxDstExtent = pixels};
             return VK_SUCCESS;
         })},
        {"vkCreateDisplayPlaneSurfaceKHR", std::abort}};
    static const auto real = reinterpret_cast<PFN_vkGetInstanceProcAddr>(
        dlsym(dlopen("libvulkan.so.1", RTLD_NOW), "vkGetInstanceProcAddr"));
    return own.contains(name) ? own.at(name) : real(instance, name);
}

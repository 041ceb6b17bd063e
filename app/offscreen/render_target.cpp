#include "app/offscreen/render_target.h"

#include "app/offscreen/graphics_card.h"
#include "osm/base/error.h"

#include <QCoreApplication>
#include <QQuickGraphicsConfiguration>
#include <QQuickGraphicsDevice>
#include <QQuickItem>
#include <QQuickRenderControl>
#include <QQuickRenderTarget>
#include <QQuickWindow>
#include <rhi/qrhi.h>

#ifdef Q_OS_LINUX
#include <QVulkanFunctions>
#endif

namespace app {
namespace {

[[noreturn]] void throwNoDriver()
{
    throw osm::Error(QCoreApplication::translate(
        "app", "No usable graphics driver was found. On Linux, pictures need Vulkan: install "
               "mesa-vulkan-drivers, which also works without a graphics card."));
}

/// The display platform warns about the screens that it lacks, which we never use.
class QuietWarnings {
public:
    QuietWarnings()
        : m_previous(
              qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {}))
    {
    }
    ~QuietWarnings() { qInstallMessageHandler(m_previous); }
    Q_DISABLE_COPY_MOVE(QuietWarnings)

private:
    QtMessageHandler m_previous;
};

#ifdef Q_OS_LINUX
/// Making an instance makes the platform look for monitors, and it crashes on finding one while a
/// window exists. So the instance comes first, and all windows share it. They get no surface, so no
/// monitor is ever taken over.
std::shared_ptr<QVulkanInstance> sharedVulkan()
{
    static std::weak_ptr<QVulkanInstance> shared;
    if (QQuickWindow::graphicsApi() != QSGRendererInterface::Vulkan || !shared.expired())
        return shared.lock();
    const QuietWarnings quiet;
    auto vulkan = std::make_shared<QVulkanInstance>();
    vulkan->setExtensions(QQuickGraphicsConfiguration::preferredInstanceExtensions());
    if (!vulkan->create())
        throwNoDriver();
    QCoreApplication::processEvents(); // the monitor's size arrives as an event
    shared = vulkan;
    return vulkan;
}

GraphicsCard cardOf(QVulkanInstance &vulkan, VkPhysicalDevice device)
{
    using enum GraphicsCard::Kind;
    static const QMap<int, GraphicsCard::Kind> kinds{
        {VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, Discrete},
        {VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU, Integrated},
        {VK_PHYSICAL_DEVICE_TYPE_CPU, Software}};
    VkPhysicalDeviceProperties properties{};
    vulkan.functions()->vkGetPhysicalDeviceProperties(device, &properties);
    return {QString::fromUtf8(properties.deviceName), kinds.value(properties.deviceType, Other)};
}

/// Gives whether there was a choice to make.
bool useCard(QQuickWindow &window, QVulkanInstance &vulkan, const QString &wish)
{
    std::uint32_t count = 0;
    vulkan.functions()->vkEnumeratePhysicalDevices(vulkan.vkInstance(), &count, nullptr);
    std::vector<VkPhysicalDevice> devices(count);
    if (count == 0
        || vulkan.functions()->vkEnumeratePhysicalDevices(vulkan.vkInstance(), &count,
                                                          devices.data())
               < 0)
        throwNoDriver();
    std::vector<GraphicsCard> cards;
    std::ranges::transform(devices, std::back_inserter(cards),
                           std::bind_front(cardOf, std::ref(vulkan)));
    window.setVulkanInstance(&vulkan);
    window.setGraphicsDevice(
        QQuickGraphicsDevice::fromPhysicalDevice(devices[chooseCard(cards, wish)]));
    return !wish.isEmpty()
           || count - std::ranges::count(cards, GraphicsCard::Kind::Software, &GraphicsCard::kind)
                  > 1;
}
#endif

} // namespace

void prepareOffscreenPlatform()
{
#ifdef Q_OS_LINUX
    // The one platform that gives Vulkan with no display. It is used with a display too, so that a
    // command gives the same pixels wherever it is started.
    qputenv("QT_QPA_PLATFORM", "vkkhrdisplay");
    qputenv("QT_QPA_PLATFORMTHEME", "");
    qputenv("QT_QPA_DISABLE_INPUT", "1");
    qputenv("QT_QPA_ENABLE_TERMINAL_KEYBOARD", "1");
    qputenv("QT_QPA_NO_SIGNAL_HANDLER", "1");
    qputenv("QT_QPA_PRESERVE_CONSOLE_STATE", "1");
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Vulkan);
#endif
    // Glyphs from an atlas differ by a bit with their place in it, and so with the frames before.
    QQuickWindow::setTextRenderType(QQuickWindow::CurveTextRendering);
    for (const char *scaling : {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"})
        qunsetenv(scaling);
}

struct RenderTarget::Parts {
#ifdef Q_OS_LINUX
    std::shared_ptr<QVulkanInstance> vulkan = sharedVulkan();
#endif
    QQuickRenderControl control;
    QQuickWindow window{&control};
    std::unique_ptr<QRhiTexture> texture;
    std::unique_ptr<QRhiRenderBuffer> depth;
    std::unique_ptr<QRhiRenderPassDescriptor> pass;
    std::unique_ptr<QRhiTextureRenderTarget> target;

    void draw(QRhiReadbackResult *pixels)
    {
        control.polishItems();
        control.beginFrame();
        control.sync();
        control.render();
        if (pixels) {
            QRhiResourceUpdateBatch *batch = control.rhi()->nextResourceUpdateBatch();
            batch->readBackTexture(texture.get(), pixels);
            control.commandBuffer()->resourceUpdate(batch);
        }
        control.endFrame();
        if (control.rhi()->isDeviceLost())
            throw osm::Error(QCoreApplication::translate("app", "The graphics device was lost."));
    }
};

RenderTarget::RenderTarget(QSize size, [[maybe_unused]] const QString &gpu)
    : m_parts(std::make_unique<Parts>())
{
    Parts &parts = *m_parts;
    const QuietWarnings quiet;
#ifdef Q_OS_LINUX
    if (parts.vulkan)
        m_hadChoice = useCard(parts.window, *parts.vulkan, gpu);
#endif
    if (!parts.control.initialize())
        throwNoDriver();

    QRhi &rhi = *parts.control.rhi();
    parts.texture.reset(
        rhi.newTexture(QRhiTexture::RGBA8, size, 1,
                       QRhiTexture::RenderTarget | QRhiTexture::UsedAsTransferSource));
    parts.depth.reset(rhi.newRenderBuffer(QRhiRenderBuffer::DepthStencil, size));
    if (!parts.texture->create() || !parts.depth->create())
        throwNoDriver();
    parts.target.reset(rhi.newTextureRenderTarget({parts.texture.get(), parts.depth.get()}));
    parts.pass.reset(parts.target->newCompatibleRenderPassDescriptor());
    parts.target->setRenderPassDescriptor(parts.pass.get());
    if (!parts.target->create())
        throwNoDriver();
    parts.window.setRenderTarget(QQuickRenderTarget::fromRhiRenderTarget(parts.target.get()));
    parts.window.setGeometry({{}, size});
    parts.window.contentItem()->setSize(size);
}

RenderTarget::~RenderTarget() = default;

QQuickWindow &RenderTarget::window()
{
    return m_parts->window;
}

QString RenderTarget::deviceName() const
{
    return m_parts->control.rhi()->driverInfo().deviceName;
}

bool RenderTarget::isSoftware() const
{
    return m_parts->control.rhi()->driverInfo().deviceType == QRhiDriverInfo::CpuDevice;
}

void RenderTarget::draw()
{
    m_parts->draw(nullptr);
    m_parts->control.rhi()->finish();
}

QImage RenderTarget::drawAndRead()
{
    auto pixels = std::make_unique<QRhiReadbackResult>();
    m_parts->draw(pixels.get());
    auto *bytes = reinterpret_cast<uchar *>(pixels->data.data());
    const QSize size = pixels->pixelSize;
    const QImage image(
        bytes, size.width(), size.height(), QImage::Format_RGBX8888,
        [](void *owner) { delete static_cast<QRhiReadbackResult *>(owner); }, pixels.release());
    return m_parts->control.rhi()->isYUpInFramebuffer()
               ? image.transformed(QTransform::fromScale(1, -1))
               : image;
}

} // namespace app

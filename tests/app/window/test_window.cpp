#include "tests/app/window/test_window.h"

#include "tests/support/osm_document.h"

#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>
#include <QSettings>
#include <QSignalSpy>
#include <QStandardPaths>
#include <csignal>

namespace testing {
namespace {

const bool isApplicationChosen = useApplication([](int &argc, char **argv) {
    QCoreApplication::setOrganizationName("towntour");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale::c());
    return std::make_unique<QGuiApplication>(argc, argv);
});

void collectVisible(QQuickItem &item, QList<QQuickItem *> &items)
{
    if (!item.isVisible())
        return;
    items += &item;
    for (QQuickItem *child : item.childItems())
        collectVisible(*child, items);
}

} // namespace

QString smallTownPath()
{
    static const QString path = gridTown(4).save("small.osm");
    return path;
}

app::WindowRequest smallRequest()
{
    app::WindowRequest request;
    request.settings.world.townPath = smallTownPath();
    request.settings.world.center = OsmDocument::defaultCenter;
    request.settings.world.radiusM = 200;
    request.settings.picture.quality = app::Quality::Low;
    request.settings.picture.tiles.url = "none";
    request.size = {800, 600};
    // No slip of a test may reach the public server: this scheme has no network behind it.
    request.overpass = QUrl("none:overpass");
    return request;
}

app::WindowRequest cathedralRequest()
{
    static const QString path = cathedralTown().save("ansby.osm");
    app::WindowRequest request = smallRequest();
    request.settings.world.townPath = path;
    request.settings.world.radiusM = 250;
    return request;
}

void WindowSuite::init()
{
    qputenv("SDL_AUDIODRIVER", "dummy");
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved")
        .removeRecursively();
    QSettings().clear();
    QSettings().setValue("panels/offersStart", false); // it would cover much of a small window
    // Qt 6.8 says this now and then as one of its own pause animations ends, to no effect.
    QTest::failOnWarning(QRegularExpression("^(?!QUnifiedTimer::stopAnimationDriver:)"));
    QTest::setThrowOnFail(true);
}

TestWindow::TestWindow(const app::WindowRequest &request) : m_main(request), m_window(m_main.show())
{
    QVERIFY(QTest::qWaitForWindowActive(&m_window, patienceMs));
    EVENTUALLY(session().stage()->hasTown() && session().frames()->knowsRenderer());
    waitForFrame();
}

QList<QQuickItem *> TestWindow::items() const
{
    QList<QQuickItem *> all;
    collectVisible(*m_window.contentItem(), all);
    return all;
}

QQuickItem *TestWindow::find(const QString &name) const
{
    for (QQuickItem *item : items()) {
        if (item->objectName() == name || item->property("text").toString() == name)
            return item;
    }
    return nullptr;
}

QQuickItem &TestWindow::item(const QString &name)
{
    // It throws rather than returns: see WindowSuite.
    [&] { QTRY_VERIFY2_WITH_TIMEOUT(find(name), qPrintable("no item " + name), patienceMs); }();
    return *find(name);
}

QPoint TestWindow::pointIn(const QString &name, double across, double down)
{
    item(name);
    waitForFrame(); // layouts take effect with a frame
    const QQuickItem &found = item(name);
    return found.mapToScene({found.width() * across, found.height() * down}).toPoint();
}

void TestWindow::click(const QString &name, double across, double down)
{
    clickAt(pointIn(name, across, down));
}

void TestWindow::clickAt(QPoint pixel)
{
    QTest::mouseClick(&m_window, Qt::LeftButton, {}, pixel);
}

void TestWindow::drag(QPoint from, QPoint step, Qt::MouseButton button)
{
    QTest::mousePress(&m_window, button, {}, from);
    QTest::mouseMove(&m_window, from + step);
    QTest::mouseRelease(&m_window, button, {}, from + step);
}

void TestWindow::wheel(QPoint pixel, int notches)
{
    QTest::wheelEvent(&m_window, pixel, {0, notches * QWheelEvent::DefaultDeltasPerStep});
}

void TestWindow::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(&m_window, key, modifiers);
}

void TestWindow::type(const QString &text)
{
    for (const QChar letter : text)
        QTest::keyClick(&m_window, letter.toLatin1());
}

void TestWindow::enter(const QString &name, const QString &text)
{
    click(name);
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
    press(Qt::Key_Return);
}

void TestWindow::drop(const QStringList &paths)
{
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    const QPoint middle(m_window.width() / 2, m_window.height() / 2);
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &enter);
    QCoreApplication::sendEvent(&m_window, &drop);
}

void TestWindow::killTileServer()
{
    const qint64 id = session().stage()->tileSource()->server().processId();
    if (id <= 0)
        return;
#ifdef Q_OS_UNIX
    kill(pid_t(id), SIGKILL);
#else
    QProcess::execute("taskkill", {"/F", "/PID", QString::number(id)});
#endif
}

QPoint TestWindow::pixelOf(const osm::Vec3 &point)
{
    const osm::Vec2 pixel = scene::Frustum(session().stage()->view()).project(point).value();
    return QPointF(pixel.x, pixel.y).toPoint();
}

void TestWindow::waitForFrame()
{
    const QSignalSpy frames(&m_window, &QQuickWindow::afterAnimating);
    m_window.update();
    EVENTUALLY(!frames.isEmpty());
}

void TestWindow::waitForWorld()
{
    EVENTUALLY(!session().city()->loading()->isBusy() && session().document().isCurrent());
}

} // namespace testing

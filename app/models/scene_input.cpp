#include "app/models/scene_input.h"

#include <QGuiApplication>

namespace app {
namespace {

constexpr double orbitDegPerPx = 0.25;
constexpr double dollyPerNotch = 1.18;

/// Zero for a key that does not fly.
osm::Vec3 thrustOf(int key)
{
    static const QMap<int, osm::Vec3> thrusts{
        {Qt::Key_W, {0, 1, 0}},      {Qt::Key_Up, {0, 1, 0}},    {Qt::Key_S, {0, -1, 0}},
        {Qt::Key_Down, {0, -1, 0}},  {Qt::Key_A, {-1, 0, 0}},    {Qt::Key_Left, {-1, 0, 0}},
        {Qt::Key_D, {1, 0, 0}},      {Qt::Key_Right, {1, 0, 0}}, {Qt::Key_E, {0, 0, 1}},
        {Qt::Key_PageUp, {0, 0, 1}}, {Qt::Key_Q, {0, 0, -1}},    {Qt::Key_PageDown, {0, 0, -1}}};
    return thrusts.value(key);
}

} // namespace

SceneInput::SceneInput(QQuickItem *parent) : QQuickItem(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton | Qt::MiddleButton);

    // The release of a key may go to whatever has the focus by then.
    connect(qGuiApp, &QGuiApplication::focusObjectChanged, this, [this] { holdKeys({}); });
}

void SceneInput::pinch(double spread)
{
    if (spread > 0)
        tour().dolly(1 / spread);
}

void SceneInput::componentComplete()
{
    QQuickItem::componentComplete();
    connect(m_session->search(), &TownSearch::ended, this, [this] { forceActiveFocus(); });
    const auto resize = [this] { m_session->stage()->setSize(m_picture->size().toSize()); };
    connect(m_picture, &QQuickItem::widthChanged, this, resize);
    connect(m_picture, &QQuickItem::heightChanged, this, resize);
    resize();
}

std::optional<QPointF> SceneInput::pixelOf(const QMouseEvent &event) const
{
    const QPointF pixel = mapToItem(m_picture, event.position());
    return m_picture->contains(pixel) ? std::optional(pixel) : std::nullopt;
}

void SceneInput::mousePressEvent(QMouseEvent *event)
{
    forceActiveFocus(Qt::MouseFocusReason);
    m_lastPx = event->position();
    m_isDragging = false;
    m_isClick = event->button() == Qt::LeftButton;
}

void SceneInput::mouseMoveEvent(QMouseEvent *event)
{
    constexpr double slackPx = 4;
    const QPointF stepPx = event->position() - m_lastPx;
    if (!m_isDragging && stepPx.manhattanLength() < slackPx)
        return;
    m_isDragging = true;
    m_isClick = false;
    m_lastPx = event->position();
    if (event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier))
        tour().orbit(stepPx.x() * orbitDegPerPx, stepPx.y() * orbitDegPerPx);
    else
        pan(stepPx);
}

void SceneInput::mouseReleaseEvent(QMouseEvent *event)
{
    if (const auto pixel = pixelOf(*event); std::exchange(m_isClick, false) && pixel)
        m_session->picker()->click(*pixel);
}

void SceneInput::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const auto pixel = pixelOf(*event); std::exchange(m_isClick, false) && pixel)
        m_session->picker()->doubleClick(*pixel);
}

void SceneInput::wheelEvent(QWheelEvent *event)
{
    const double notches = event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep);
    if (notches != 0)
        tour().dolly(std::pow(dollyPerNotch, -notches));
}

void SceneInput::keyPressEvent(QKeyEvent *event)
{
    if (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        event->ignore();
    } else if (!stepByKey(*event)) {
        event->setAccepted(thrustOf(event->key()) != osm::Vec3());
        if (event->isAccepted())
            holdKeys(m_heldKeys + QSet{event->key()});
    }
}

void SceneInput::keyReleaseEvent(QKeyEvent *event)
{
    if (!event->isAutoRepeat())
        holdKeys(m_heldKeys - QSet{event->key()});
    event->ignore();
}

void SceneInput::pan(QPointF stepPx)
{
    // The ground under the pointer moves with it; near the horizon it would run away.
    constexpr double leastSlope = 0.3;
    const tour::Pose &pose = m_session->stage()->moment().pose;
    const double metersPerPx =
        pose.distanceM / scene::Frustum(m_session->stage()->view()).focalLengthPx();
    const double slope = std::max(leastSlope, std::sin(osm::radians(pose.elevationDeg)));
    tour().pan(osm::Vec2{-stepPx.x(), stepPx.y() / slope} * metersPerPx);
}

bool SceneInput::stepByKey(const QKeyEvent &event)
{
    constexpr double orbitStepDeg = 3;
    const osm::Vec2 direction = thrustOf(event.key()).xy();
    if (event.key() == Qt::Key_Space) {
        if (!event.isAutoRepeat())
            tour().togglePlaying();
    } else if (event.key() == Qt::Key_Plus || event.key() == Qt::Key_Equal) {
        tour().dolly(1 / dollyPerNotch);
    } else if (event.key() == Qt::Key_Minus) {
        tour().dolly(dollyPerNotch);
    } else if (event.modifiers().testFlag(Qt::ShiftModifier) && direction != osm::Vec2()) {
        tour().orbit(-direction.x * orbitStepDeg, direction.y * orbitStepDeg);
    } else {
        return false;
    }
    return true;
}

void SceneInput::holdKeys(const QSet<int> &keys)
{
    if (std::exchange(m_heldKeys, keys) == keys)
        return;
    osm::Vec3 thrust;
    for (const int key : keys)
        thrust = thrust + thrustOf(key);
    tour().setThrust(normalized(thrust));
}

} // namespace app

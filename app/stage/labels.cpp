#include "app/stage/labels.h"

#include <QFontMetricsF>

namespace app {
namespace {

constexpr std::size_t mostLabels = 8;
constexpr double labelHeight = 36;
constexpr double widestLabel = 230;
constexpr double labelFadeGap = 12;

double gapBetween(const QRectF &a, const QRectF &b)
{
    return std::max(
        {a.left() - b.right(), b.left() - a.right(), a.top() - b.bottom(), b.top() - a.bottom()});
}

/// From 0 to 1, by a few sight lines, so that a label fades as a roof slides in front of it.
double clearShare(const tour::Obstacles &obstacles, const osm::Vec3 &eye, const osm::Vec3 &top)
{
    constexpr double ownBulkM = 25;
    constexpr std::array rises{0.03, 0.02, 0.01, 0.0};
    const double awayM = distance(eye, top);
    const auto isClear = [&](double rise) {
        return !obstacles.pick(eye, top + osm::Vec3{0, 0, 1 + rise * awayM} - eye,
                               awayM - ownBulkM);
    };
    if (isClear(rises.back()))
        return 1;
    return double(std::ranges::partition_point(rises, isClear) - rises.begin()) / rises.size();
}

} // namespace

void Labels::setTown(std::shared_ptr<const osm::Town> town)
{
    m_town = std::move(town);
    const auto &landmarks = m_town->landmarks;
    QFont font("Inter");
    font.setPixelSize(120);
    font.setWeight(QFont::Medium);
    const QFontMetricsF tenfold(font);

    m_widths.resize(std::min(landmarks.size(), mostLabels));
    growTo(m_widths.size());
    for (std::size_t i = 0; Label * label : items()) {
        label->text = i < m_widths.size() ? landmarks[i].name : QString();
        label->opacity = 0;
        if (i < m_widths.size())
            m_widths[i++] = std::min(widestLabel, tenfold.horizontalAdvance(label->text) / 10 + 20);
        emit label->changed();
    }
}

void Labels::place(const scene::View &view, double unitPx, const tour::Obstacles &obstacles)
{
    const scene::Frustum frustum(view);
    const auto heightOf = [&](const osm::Vec3 &point) {
        return point.z - obstacles.groundM(point.xy());
    };
    for (std::size_t i = 0; i < m_widths.size(); ++i) {
        Label &label = *items()[i];
        const osm::Vec3 &top = m_town->landmarks[i].top;
        const double before = std::exchange(label.opacity, 0);
        // From the street, only what is near or tall is named.
        const double reachM = 200 + 8 * heightOf(view.eye) + 4 * heightOf(top);
        const double nearness = osm::smoothstep(reachM, 0.85 * reachM, distance(view.eye, top));
        if (const auto pixel = frustum.project(top); pixel && nearness > 0) {
            const QSizeF size = QSizeF(m_widths[i], labelHeight) * unitPx;
            label.box = {QPointF(pixel->x - size.width() / 2, pixel->y - size.height()), size};
            double gapPx = std::min({label.box.left(), label.box.top(),
                                     view.sizePx.width() - label.box.right(),
                                     view.sizePx.height() - label.box.bottom()});
            for (const Label *other : items().first(i)) {
                if (other->opacity > 0)
                    gapPx = std::min(gapPx, gapBetween(label.box, other->box));
            }
            if (gapPx > 0)
                label.opacity = nearness * osm::smoothstep(0, labelFadeGap * unitPx, gapPx)
                                * clearShare(obstacles, view.eye, top);
        }
        if (label.opacity > 0 || before > 0)
            emit label.changed();
    }
}

} // namespace app

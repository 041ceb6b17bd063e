#include "scene/meshers/lettering.h"

#include <QFontMetrics>
#include <QPainter>
#include <QThreadPool>

#include <future>
#include <map>

namespace scene {

namespace {

constexpr int sheetWidthPx = 1024;
constexpr int linePx = 48;
constexpr int gutterPx = 8; ///< keeps the coarser levels of neighbors apart
constexpr int tallestSheetPx = 8192;

QString signTextOf(const osm::Prop &sign)
{
    constexpr int longest = 80;
    return sign.text.left(longest).simplified();
}

void addFace(const osm::Prop &sign, const QRectF &onSheet, double aspect, double facing, Mesh &mesh)
{
    constexpr double narrowest = 0.6; // a long text is condensed so far, and then made smaller
    const osm::PropKind::Panel &panel = *sign.kind->panel;
    const double widthM = std::min(panel.sizeM.x * sign.scale.x, panel.sizeM.y * aspect);
    const double heightM = std::min(panel.sizeM.y, widthM / aspect / narrowest);
    const Paint paint{
        Color::fromSrgb(panel.ink), float(panel.isLit), {float(sign.kind->rangeM), 0}};
    const std::uint32_t first = mesh.vertices.size();
    // Seen from ahead, a figure's right is on the left.
    for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
        const Vec3 point{panel.center.x - facing * corner.x * widthM / 2 / sign.scale.x,
                         facing * panel.center.y, panel.center.z + corner.y * heightM / 2};
        mesh.addVertex(sign.placeOf(point), atHeight(osm::directionOf(sign.bearingDeg) * facing, 0),
                       paint,
                       {corner.x < 0 ? onSheet.left() : onSheet.right(),
                        corner.y < 0 ? onSheet.bottom() : onSheet.top()});
    }
    mesh.addTriangle(first, first + 1, first + 2);
    mesh.addTriangle(first, first + 2, first + 3);
}

Lettering letterHere(std::span<const osm::Prop *const> signs, Vec2 origin)
{
    QFont font("Inter");
    font.setPixelSize(36);
    font.setWeight(QFont::DemiBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QFontMetrics metrics(font);

    std::map<QString, std::pair<QString, QRect>> lines;
    QPoint pen;
    for (const osm::Prop *sign : signs) {
        const QString text = signTextOf(*sign);
        if (lines.contains(text) || pen.y() + 2 * (linePx + gutterPx) > tallestSheetPx)
            continue;
        const QString shown = metrics.elidedText(text, Qt::ElideRight, sheetWidthPx - 3 * gutterPx);
        const int widthPx = metrics.horizontalAdvance(shown) + gutterPx;
        if (pen.x() + widthPx + gutterPx > sheetWidthPx)
            pen = {0, pen.y() + linePx + gutterPx};
        lines[text] = {shown, QRect(pen + QPoint(gutterPx, gutterPx) / 2, QSize(widthPx, linePx))};
        pen.rx() += widthPx + gutterPx;
    }

    Lettering lettering{QImage(sheetWidthPx, pen.y() + linePx + gutterPx, QImage::Format_Alpha8),
                        {.origin = origin}};
    lettering.sheet.fill(0);
    QPainter painter(&lettering.sheet);
    painter.setFont(font);
    for (const auto &[text, line] : lines)
        painter.drawText(line.second, Qt::AlignCenter | Qt::TextSingleLine, line.first);
    painter.end();

    const QTransform toShares =
        QTransform::fromScale(1.0 / sheetWidthPx, 1.0 / lettering.sheet.height());
    for (const osm::Prop *sign : signs) {
        const auto line = lines.find(signTextOf(*sign));
        for (const double facing : {1, -1}) {
            if (line != lines.end() && (facing > 0 || sign->kind->panel->isTwoSided)) {
                const QRectF rectangle = line->second.second;
                addFace(*sign, toShares.mapRect(rectangle), rectangle.width() / rectangle.height(),
                        facing, lettering.mesh);
            }
        }
    }
    return lettering;
}

} // namespace

Lettering letter(std::span<const osm::Prop *const> signs, Vec2 origin)
{
    // Qt keeps fonts for each thread, and frees them in time only on threads of its own.
    const auto task = std::make_shared<std::packaged_task<Lettering()>>(
        [&] { return letterHere(signs, origin); });
    std::future<Lettering> lettering = task->get_future();
    QThreadPool::globalInstance()->start([task] { (*task)(); });
    return lettering.get();
}

} // namespace scene

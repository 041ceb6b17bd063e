#include "app/stage/titles.h"

#include <QFileInfo>
#include <QImageReader>

namespace app {
namespace {

/// With a nearness that is 1 while the vehicle is at it, and 0 if there is none.
std::pair<QString, double> nearestNamedStop(const World &world, const tour::Moment &moment)
{
    constexpr double nearM = 25;
    constexpr double farM = 36;
    std::pair<QString, double> nearest;
    for (std::size_t i = 0; i < world.route->stopsM.size() && moment.phase == tour::Phase::Drive;
         ++i) {
        const double nearness =
            osm::smoothstep(farM, nearM, std::abs(world.route->stopsM[i] - moment.progressM));
        if (nearness > nearest.second && !world.settings.via[i].name.isEmpty())
            nearest = {world.settings.via[i].name, nearness};
    }
    return nearest;
}

} // namespace

void Titles::setPicture(const PictureSettings &picture)
{
    m_title = picture.title;
    if (std::exchange(m_logoPath, picture.logo) != picture.logo)
        m_logo = picture.logo.isEmpty() || !logoFault(picture.logo).isEmpty()
                     ? QUrl()
                     : QUrl::fromLocalFile(QFileInfo(picture.logo).absoluteFilePath());
    emit changed();
}

void Titles::setMoment(const World &world, const tour::Moment &moment)
{
    constexpr double titleS = 6;
    constexpr double longestFrameS = 0.6;
    const auto shown = [this] {
        return std::tuple(m_isCard, m_captionOpacity, m_heading, m_subheading, m_titleOpacity,
                          m_outgoingShare, m_nearsDissolve);
    };
    const auto before = shown();
    const std::size_t index = std::min(moment.shot, world.shots.size() - 1);
    const Shot &shot = world.shots[index];
    const tour::PhaseSpan span = world.phases()[index];
    const bool isLast = index + 1 == world.shots.size();
    m_isCard = shot.kind == Shot::Kind::Card && !moment.isOwnView;

    // The film's first frame is its cover, and has its words. A card's come and go with the card.
    const double rampS = std::min(0.5, span.durationS / 6);
    const double sinceS = moment.timeS - span.startS - (shot.dissolves ? rampS : 0);
    QString caption = shot.caption;
    m_captionOpacity =
        m_isCard ? 1
                 : (index == 0 ? 1 : osm::smoothstep(0, rampS, sinceS))
                       * (isLast ? 1 : osm::smoothstep(0, rampS, span.endS() - moment.timeS));
    if (const auto [name, nearness] = nearestNamedStop(world, moment); nearness > 0) {
        m_captionOpacity *= std::abs(2 * nearness - 1);
        caption = nearness > 0.5 ? name : caption;
    }
    caption = caption.trimmed();
    if (caption.isEmpty() || moment.isOwnView)
        m_captionOpacity = 0;
    m_heading = caption.section('\n', 0, 0).trimmed();
    m_subheading = caption.section('\n', 1).trimmed();

    m_titleOpacity = m_title.isEmpty() ? 0 : std::clamp(titleS - moment.timeS, 0.0, 1.0);
    m_outgoingShare = moment.outgoingShare;
    m_nearsDissolve = !isLast && world.shots[index + 1].dissolves && !moment.isOwnView
                      && span.endS() - moment.timeS < longestFrameS;
    if (shown() != before)
        emit changed();
}

QString logoFault(const QString &path)
{
    if (path.isEmpty())
        return {};
    if (!QFileInfo(path).isFile())
        return Titles::tr("The logo is missing: %1").arg(path);
    QImageReader reader(path);
    if (!QByteArrayList{"png", "svg", "jpeg", "webp"}.contains(reader.format()))
        return Titles::tr("The logo %1 is not a PNG, SVG, JPEG or WebP picture.").arg(path);
    reader.setScaledSize({64, 64});
    return reader.read().isNull()
               ? Titles::tr("The logo %1 cannot be read: %2").arg(path, reader.errorString())
               : QString();
}

} // namespace app

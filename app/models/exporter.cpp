#include "app/models/exporter.h"

#include "app/export/film/picture_file.h"
#include "app/stage/stage.h"
#include "app/world/option_values.h"
#include "app/world/tour_file.h"
#include "osm/base/save_file.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace app {
namespace {

QSize withinLargestPicture(QSize size)
{
    const QSize largest =
        size.width() < size.height() ? limits::largestPicture.transposed() : limits::largestPicture;
    return size.boundedTo(size.scaled(largest, Qt::KeepAspectRatio));
}

QString exportingText(const QUrl &file)
{
    return Exporter::tr("Exporting %1").arg(file.fileName());
}

} // namespace

Exporter::Exporter(Document &document, Stage &stage, TourController &tour)
    : m_document(document), m_stage(stage), m_tour(tour), m_film(document)
{
    connect(&m_film, &FilmOptions::failed, this, &Exporter::failed);
    for (Activity *activity : {filming(), saving()})
        connect(activity, &Activity::failed, this, &Exporter::failed);
}

QString Exporter::suggestedName() const
{
    static const QRegularExpression unsafe(R"([/\\:*?"<>|\p{Cc}]|^[.~\s]+)");
    QString name;
    if (const auto &world = m_document.world())
        name = world->settings.isRideFilm() && world->track
                   ? QFileInfo(world->settings.route.first()).completeBaseName()
                   : world->name();
    name = name.remove(unsafe).left(60);
    return name.isEmpty() ? tr("town") : name;
}

QStringList Exporter::pictureSuffixes()
{
    return app::pictureSuffixes();
}

void Exporter::saveTour(const QUrl &file)
{
    if (!mayWrite(file))
        return;
    try {
        app::saveTour(m_document.settings(), file.toLocalFile());
        emit savedTour(file.toLocalFile());
    } catch (const osm::Error &error) {
        emit failed(error.message());
    }
}

void Exporter::saveFilm(const QUrl &file)
{
    m_film.trial()->cancel();
    if (prepare(m_filming, file))
        m_film.run(m_filming, exportingText(file), {"-o", file.toLocalFile()});
}

void Exporter::saveModel(const QUrl &file)
{
    if (prepare(m_saving, file))
        m_saving.run(exportingText(file), {"export", "-o", file.toLocalFile()},
                     m_document.settings());
}

void Exporter::savePicture(const QUrl &file, QSize size, int quality)
{
    if (!m_document.world())
        return;
    Settings settings = m_document.settings();
    settings.size = withinLargestPicture(size);
    settings.picture.quality = Quality(quality);
    settings.picture.overlays = {};
    settings.picture.title.clear();
    settings.picture.logo.clear();
    QStringList arguments{"snapshot", "-o", file.toLocalFile(), "--at",
                          toText(m_stage.moment().timeS)};
    if (!m_tour.isAuto()) {
        const auto view = tour::OwnView::of(m_stage.moment().pose, *m_document.world()->obstacles);
        arguments += {"--eye=" + toText(view.eye), "--target=" + toText(view.target)};
        settings.picture.fovDeg = std::clamp(m_stage.moment().lens.fovDeg(settings.picture.fovDeg),
                                             limits::fovDeg.min, limits::fovDeg.max);
    }
    if (prepare(m_saving, file))
        m_saving.run(exportingText(file), arguments, settings);
}

bool Exporter::mayWrite(const QUrl &file)
{
    const bool isInput =
        m_document.world()
        && osm::isAmongFiles(file.toLocalFile(),
                             m_document.world()->inputs() + m_document.settings().filmFiles());
    if (isInput)
        emit failed(
            tr("The town on screen is made from %1. Choose another name.").arg(file.toLocalFile()));
    return !isInput;
}

bool Exporter::prepare(ChildCommand &command, const QUrl &file)
{
    if (command.isBusy()) {
        emit failed(tr("An earlier export is still running. Wait for it, or cancel it."));
        return false;
    }
    disconnect(&command, &ChildCommand::succeeded, this, nullptr);
    connect(&command, &ChildCommand::succeeded, this, [this, file] { m_saved.setUrl(file); });
    m_saved.setUrl({});
    return mayWrite(file);
}

} // namespace app

#include "app/models/exporter.h"

#include "app/stage/stage.h"
#include "app/world/option_values.h"
#include "app/world/options.h"
#include "app/world/tour_file.h"
#include "osm/download/places.h"

#include <QDir>
#include <QQuickItem>
#include <QQuickItemGrabResult>
#include <QQuickWindow>
#include <QSaveFile>
#include <QStandardPaths>

namespace app {
namespace {

QSize withinLargestPicture(QSize size)
{
    const QSize largest =
        size.width() < size.height() ? limits::largestPicture.transposed() : limits::largestPicture;
    return size.boundedTo(size.scaled(largest, Qt::KeepAspectRatio));
}

QString writePng(const QImage &image, const QString &path)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !image.save(&file, "PNG") || !file.commit())
        throw osm::Error(Exporter::tr("Cannot write %1: %2").arg(path, file.errorString()));
    return path;
}

} // namespace

Exporter::Exporter(Document &document, Stage &stage, TourController &tour)
    : m_document(document), m_stage(stage), m_tour(tour), m_film(document)
{
    for (Activity *activity : {filming(), saving(), static_cast<Activity *>(&m_encoding)})
        connect(activity, &Activity::failed, this, &Exporter::failed);
}

QUrl Exporter::suggestedFile(const QString &suffix) const
{
    const QString name = m_document.world() ? osm::foldedName(m_document.world()->name) : "";
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QDir folder = QDir(documents).exists() ? QDir(documents) : QDir::home();
    return QUrl::fromLocalFile(folder.filePath((name.isEmpty() ? "town" : name) + '.' + suffix));
}

void Exporter::saveTour(const QUrl &file)
{
    try {
        app::saveTour(m_document.settings(), file.toLocalFile());
        emit saved(file.toLocalFile());
    } catch (const osm::Error &error) {
        emit failed(error.message());
    }
}

void Exporter::saveFilm(const QUrl &file)
{
    m_film.trial()->cancel();
    run(m_filming, "video", file, QStringList("--progress") + m_film.arguments());
}

void Exporter::saveModel(const QUrl &file)
{
    run(m_saving, "export", file, toArguments(m_document.settings()));
}

void Exporter::savePicture(const QUrl &file, QQuickItem *picture)
{
    if (!m_tour.isAuto()) {
        grab(file.toLocalFile(), *picture);
        return;
    }
    Settings settings = m_document.settings();
    settings.size = withinLargestPicture(
        (picture->size() * picture->window()->effectiveDevicePixelRatio()).toSize());
    settings.picture.quality = Quality::High;
    settings.picture.overlays = {};
    settings.picture.title.clear();
    run(m_saving, "snapshot", file,
        QStringList{"--at", toText(m_stage.moment().timeS)} + toArguments(settings));
}

void Exporter::run(ChildCommand &command, const QString &name, const QUrl &file,
                   const QStringList &arguments)
{
    if (command.isBusy()) {
        emit failed(tr("An earlier export is still running. Wait for it, or cancel it."));
        return;
    }
    disconnect(&command, &ChildCommand::succeeded, this, nullptr);
    connect(&command, &ChildCommand::succeeded, this,
            [this, file] { emit saved(file.toLocalFile()); });
    command.run(tr("Exporting %1").arg(file.fileName()),
                QStringList{name, "-o", file.toLocalFile()} + arguments);
}

void Exporter::grab(const QString &path, QQuickItem &picture)
{
    const QSharedPointer<QQuickItemGrabResult> result = picture.grabToImage();
    if (!result) {
        emit failed(tr("The picture cannot be saved while the window is hidden."));
        return;
    }
    const auto encode = [this, result, path] {
        m_encoding.run(
            {}, [image = result->image(), path](const osm::Job &) { return writePng(image, path); },
            [this](const QString &written) { emit saved(written); });
    };
    connect(result.get(), &QQuickItemGrabResult::ready, this, encode,
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
}

} // namespace app

#include "app/document/keeper.h"

#include "app/world/options.h"
#include "app/world/tour_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace app {
namespace {

QDir copiesFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved";
}

bool differInFilm(const Settings &a, const Settings &b)
{
    return a.world.shots != b.world.shots || a.world.corrections != b.world.corrections
           || a.world.via != b.world.via || a.picture.title != b.picture.title
           || a.filmFiles() != b.filmFiles();
}

bool differInTour(const Settings &a, const Settings &b)
{
    return a.world.shots != b.world.shots || a.world.corrections != b.world.corrections
           || std::ranges::any_of(options(), [&](const Option &option) {
                  return option.scope == Option::Scope::Tour && option.save(a) != option.save(b);
              });
}

} // namespace

bool Keeper::Copy::claim(const QString &file)
{
    lock = std::make_unique<QLockFile>(file + ".lock");
    lock->setStaleLockTime(0); // only the end of its process frees it
    path = lock->tryLock() ? file : QString();
    return !path.isEmpty();
}

Keeper::Keeper(Document &document) : m_document(document)
{
    m_copyTimer.setSingleShot(true);
    m_copyTimer.setInterval(std::chrono::seconds(1));
    connect(&m_copyTimer, &QTimer::timeout, this, &Keeper::writeCopy);
    connect(&document, &Document::opened, this, &Keeper::noteOpened);
    connect(&document, &Document::changed, this, &Keeper::noticeSettings);
    connect(&document, &Document::leaveNeeded, this, &Keeper::leaveNeeded);
    findOffer();
}

Keeper::~Keeper()
{
    m_hasComplained = true;
    if (m_copyTimer.isActive())
        writeCopy();
}

void Keeper::noteSaved(const QString &path)
{
    m_tourPath = path;
    discardWork();
}

void Keeper::discardWork()
{
    m_saved = m_document.settings();
    noticeSettings();
}

void Keeper::noteOpened(const QString &tourPath)
{
    m_hasOpened = true;
    if (tourPath.isEmpty() || tourPath != m_offered.path)
        return noteSaved(tourPath);
    if (!m_copy.path.isEmpty())
        QFile::remove(m_copy.path);
    m_copy = std::exchange(m_offered, {});
    m_tourPath.clear();
    m_saved.reset();
    noticeSettings();
    emit restored();
}

void Keeper::noticeSettings()
{
    // If the first town fails, the embedded one takes its place without being opened.
    if (!m_hasOpened)
        m_saved = m_document.settings();
    m_hasOpened |= m_document.world() != nullptr;
    if (m_document.isOpening())
        return;

    const Settings &now = m_document.settings();
    m_hasUnsavedWork =
        !m_saved
        || (m_tourPath.isEmpty() ? differInFilm(*m_saved, now) : differInTour(*m_saved, now));
    m_document.setGuarded(m_hasUnsavedWork);
    if (!m_hasUnsavedWork) {
        m_copyTimer.stop();
        if (!m_copy.path.isEmpty())
            QFile::remove(std::exchange(m_copy, {}).path);
    } else if (!m_copyTimer.isActive()) {
        m_copyTimer.start();
    }
    emit changed();
}

void Keeper::writeCopy()
{
    if (m_document.isOpening())
        return;
    try {
        const QDir folder = copiesFolder();
        folder.mkpath(".");
        const QString path =
            m_copy.path.isEmpty()
                ? folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".tour.json")
                : m_copy.path;
        if (m_copy.path.isEmpty())
            m_copy.claim(path);
        saveTour(m_document.settings(), path);
    } catch (const osm::Error &error) {
        if (!std::exchange(m_hasComplained, true))
            emit failed(
                tr("No copy of your work can be kept against a crash. %1").arg(error.message()));
    }
}

void Keeper::findOffer()
{
    m_offered = {};
    for (const QFileInfo &file :
         copiesFolder().entryInfoList({"*.tour.json"}, QDir::Files, QDir::Time)) {
        if (m_offered.claim(file.filePath()))
            break;
    }
    emit changed();
}

QString Keeper::offer() const
{
    if (m_offered.path.isEmpty())
        return {};
    return tr("A tour that you worked on was not saved (%1).")
        .arg(QLocale().toString(QFileInfo(m_offered.path).lastModified(), QLocale::ShortFormat));
}

void Keeper::acceptOffer()
{
    try {
        m_document.open(loadTour(m_offered.path, m_document.settings()), m_offered.path);
    } catch (const osm::Error &error) {
        emit failed(error.message());
    }
}

void Keeper::discardOffer()
{
    QFile::remove(m_offered.path);
    findOffer();
}

void Keeper::postponeOffer()
{
    m_offered = {};
    emit changed();
}

} // namespace app

#include "app/export/film/frame_sink.h"
#include "app/export/film/staging_folder.h"
#include "osm/base/parallel.h"
#include "osm/base/save_file.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>

namespace app {
namespace {

constexpr auto stampKey = "TownTourFilm";

QString frameFileName(qint64 number)
{
    return QString("frame-%1.png").arg(number, 6, 10, QChar('0'));
}

/// Gives the cause if it fails. Encoding straight to the file would hide a full disk as a fault of
/// the picture.
std::optional<QString> savePng(const QImage &image, const QString &path)
{
    QBuffer png;
    QFile file(path);
    if (!image.save(&png, "png") || !file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return file.errorString();
    while (file.pos() < png.size()) // a short write names no cause; the next one does
        if (file.write(png.data().sliced(file.pos())) <= 0)
            return file.errorString();
    return std::nullopt;
}

class PngSink : public FrameSink {
public:
    PngSink(const QString &folder, const FilmFormat &format)
        : m_folder(folder), m_staging(m_folder), m_format(format), m_nextFrame(format.firstFrame)
    {
        m_staging.folder(); // fails before any frame is rendered
    }

    void write(QImage frame) override
    {
        const QString name = frameFileName(m_nextFrame++);
        m_staging.checkReplaceable(name);
        frame.setText(stampKey, m_format.stamp);
        waitUntilSaving(std::min(osm::coreCount(), 8) - 1);
        m_saving.push_back(m_workers.resultOf(
            [frame = std::move(frame), path = m_staging.folder().filePath(name)] {
                return savePng(frame, path);
            }));
    }

    void finish() override
    {
        waitUntilSaving(0);
        const auto turn = osm::lockFolder(m_folder); // other spans may finish at the same moment
        for (qint64 number = m_format.firstFrame; number < m_nextFrame; ++number)
            m_staging.publish(frameFileName(number), frameFileName(number));
        for (const QFileInfo &frame : framesIn(m_folder)) {
            if (QFile old(frame.filePath()); isOfAnotherFilm(frame) && !old.remove())
                throw osm::cannotWrite(old.fileName(), old.errorString());
        }
    }

private:
    bool isOfAnotherFilm(const QFileInfo &frame) const
    {
        const qint64 number = frame.baseName().section('-', 1).toLongLong();
        if (number >= m_format.firstFrame && number < m_nextFrame)
            return false;
        const QString stamp = QImageReader(frame.filePath()).text(stampKey);
        return number >= m_format.wholeFrames || (!stamp.isEmpty() && stamp != m_format.stamp);
    }

    void waitUntilSaving(std::size_t atMost)
    {
        for (; m_saving.size() > atMost; m_saving.pop_front())
            if (const std::optional<QString> cause = m_saving.front().get())
                throw osm::cannotWrite(m_folder, *cause);
    }

    QString m_folder;
    StagingFolder m_staging;
    FilmFormat m_format;
    qint64 m_nextFrame;
    std::deque<std::future<std::optional<QString>>> m_saving;
    osm::Workers m_workers{
        osm::Workers::Priority::Asked}; ///< last: waited for before the folder goes
};

} // namespace

std::unique_ptr<FrameSink> openPngSink(const QString &folder, const FilmFormat &format)
{
    return std::make_unique<PngSink>(folder, format);
}

QFileInfoList framesIn(const QString &folder)
{
    static const QRegularExpression frameName(R"(^frame-\d{6,18}\.png$)");
    QFileInfoList frames = QDir(folder).entryInfoList(QDir::Files);
    frames.removeIf([](const QFileInfo &file) { return !file.fileName().contains(frameName); });
    return frames;
}

} // namespace app

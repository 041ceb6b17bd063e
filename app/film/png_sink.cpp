#include "app/film/frame_sink.h"
#include "app/film/staging_folder.h"

#include <QBuffer>
#include <QThread>
#include <future>

namespace app {
namespace {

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
    PngSink(const QString &folder, qint64 firstFrame)
        : m_folder(folder), m_staging(m_folder), m_firstFrame(firstFrame), m_nextFrame(firstFrame)
    {
    }

    void write(QImage frame) override
    {
        const QString name = frameFileName(m_nextFrame++);
        m_staging.checkReplaceable(name);
        waitUntilSaving(std::min(QThread::idealThreadCount(), 8) - 1);
        m_saving.push_back(std::async(std::launch::async, savePng, std::move(frame),
                                      m_staging.folder().filePath(name)));
    }

    void finish() override
    {
        waitUntilSaving(0);
        for (qint64 number = m_firstFrame; number < m_nextFrame; ++number)
            m_staging.publish(frameFileName(number), frameFileName(number));
    }

private:
    void waitUntilSaving(std::size_t atMost)
    {
        for (; m_saving.size() > atMost; m_saving.pop_front())
            if (const std::optional<QString> cause = m_saving.front().get())
                throw cannotWrite(m_folder, *cause);
    }

    QString m_folder;
    StagingFolder m_staging;
    qint64 m_firstFrame;
    qint64 m_nextFrame;
    std::deque<std::future<std::optional<QString>>> m_saving; // waited for before the folder goes
};

} // namespace

std::unique_ptr<FrameSink> openPngSink(const QString &folder, const FilmFormat &format)
{
    return std::make_unique<PngSink>(folder, format.firstFrame);
}

} // namespace app

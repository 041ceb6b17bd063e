#include "app/export/film/film_writer.h"

#include "app/export/film/frame_sink.h"
#include "app/export/film/interrupt.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QThread>
#include <cmath>

namespace app {
namespace {

constexpr std::size_t maxQueuedFrames = 4;

std::unique_ptr<FrameSink> openSink(const QString &output, const FilmFormat &format,
                                    const osm::Job &job)
{
    if (output.endsWith('/') || QFileInfo(output).isDir())
        return openPngSink(output, format);
    return openFfmpegSink(output, format, job);
}

} // namespace

std::unique_ptr<FilmWriter> FilmWriter::open(const QString &output, const FilmFormat &format)
{
    if (format.size.isEmpty() || !std::isfinite(format.fps) || format.fps <= 0)
        throw osm::Error(
            QCoreApplication::translate("app", "A film's size and frame rate must be above 0."));
    std::unique_ptr<FilmWriter> writer(new FilmWriter(output, format));
    std::unique_lock lock(writer->m_mutex);
    writer->m_changed.wait(lock, [&] { return writer->m_stage != Stage::Starting; });
    if (writer->m_failure)
        std::rethrow_exception(writer->m_failure);
    return writer;
}

FilmWriter::FilmWriter(const QString &output, const FilmFormat &format)
    : m_format(format), m_thread(QThread::create([this, output] { encode(output); }))
{
    m_thread->start();
}

FilmWriter::~FilmWriter()
{
    m_isAbandoned = true;
    enter(Stage::Finishing);
    m_thread->wait();
}

void FilmWriter::write(QImage frame)
{
    if (frame.size() != m_format.size)
        throw osm::Error(
            QCoreApplication::translate("app", "A frame does not have the film's size."));
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_queue.size() < maxQueuedFrames || m_failure; });
    if (m_failure)
        std::rethrow_exception(m_failure);
    m_queue.push_back(std::move(frame));
    m_hasFrames = true;
    m_changed.notify_all();
}

void FilmWriter::finish()
{
    if (!m_hasFrames)
        throw osm::Error(QCoreApplication::translate("app", "The film has no frames."));
    enter(Stage::Finishing);
    m_thread->wait();
    if (m_failure)
        std::rethrow_exception(m_failure);
}

void FilmWriter::encode(const QString &output)
{
    try {
        const osm::Job job{.isCanceled = [this] { return m_isAbandoned || wasInterrupted(); }};
        const std::unique_ptr<FrameSink> sink = openSink(output, m_format, job);
        enter(Stage::Encoding);
        while (std::optional<QImage> frame = takeFrame()) {
            job.throwIfCanceled();
            sink->write(std::move(*frame));
        }
        job.throwIfCanceled();
        sink->finish();
    } catch (...) {
        enter(Stage::Failed, std::current_exception());
    }
}

std::optional<QImage> FilmWriter::takeFrame()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return !m_queue.empty() || m_stage == Stage::Finishing; });
    if (m_queue.empty())
        return std::nullopt;
    QImage frame = std::move(m_queue.front());
    m_queue.pop_front();
    m_changed.notify_all();
    return frame;
}

void FilmWriter::enter(Stage stage, std::exception_ptr failure)
{
    const std::scoped_lock lock(m_mutex);
    m_stage = stage;
    if (failure)
        m_failure = std::move(failure);
    m_changed.notify_all();
}

} // namespace app

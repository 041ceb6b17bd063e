#pragma once

#include "app/export/film/soundtrack.h"

#include <QFileInfo>
#include <QImage>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>

class QThread;

namespace app {

struct FilmFormat {
    QSize size;
    double fps = 30;
    qint64 firstFrame = 0; ///< numbers the PNG files, frame-NNNNNN.png
    bool isDraft = false;
    qint64 wholeFrames = std::numeric_limits<qint64>::max(); ///< of the film that this is a span of
    QString stamp;              ///< the same in all spans of one film, and in no other film
    Soundtrack soundtrack;      ///< PNG files have none
    bool isDrawnByCard = false; ///< then its encoder is tried first
};

/// The frames of any film in a folder.
QFileInfoList framesIn(const QString &folder);

/// Encodes frames on a thread of its own. Nothing appears at the output, and nothing there is
/// harmed, until finish() succeeds; destroying the writer before that cancels the film.
///
/// Its functions throw osm::Error, or osm::Canceled once wasInterrupted().
class FilmWriter {
public:
    /// `output` is an .mp4 or .webm file, or a folder for PNG files: one that exists or ends in
    /// '/'.
    static std::unique_ptr<FilmWriter> open(const QString &output, const FilmFormat &format);
    ~FilmWriter();
    Q_DISABLE_COPY_MOVE(FilmWriter)

    /// Waits only while the encoder is several frames behind.
    void write(QImage frame);

    void finish();

private:
    enum class Stage { Starting, Encoding, Finishing, Failed };

    FilmWriter(const QString &output, const FilmFormat &format);
    void encode(const QString &output);
    std::optional<QImage> takeFrame();
    void enter(Stage stage, std::exception_ptr failure = {});

    const FilmFormat m_format;
    bool m_hasFrames = false;
    std::atomic<bool> m_isAbandoned = false;

    std::mutex m_mutex; // for the three that follow
    Stage m_stage = Stage::Starting;
    std::deque<QImage> m_queue;
    std::exception_ptr m_failure;
    std::condition_variable m_changed;

    std::unique_ptr<QThread> m_thread;
};

} // namespace app

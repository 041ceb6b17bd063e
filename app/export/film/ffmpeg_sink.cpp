#include "app/export/film/encoder.h"
#include "app/export/film/frame_sink.h"
#include "app/export/film/staging_folder.h"
#include "osm/base/save_file.h"

#include <QCoreApplication>
#include <QProcess>

namespace app {
namespace {

constexpr int ffmpegPollMs = 50;
constexpr auto stagedSound = "sound.flac";

QString containerOf(const QString &path)
{
    QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "mp4" || suffix == "webm")
        return suffix;
    throw osm::Error(
        QCoreApplication::translate("app", "Cannot tell the format of %1. End it in .mp4 or .webm, "
                                           "or in / for a folder of PNG files.")
            .arg(path));
}

QStringList streamArguments(const QString &container, const FilmFormat &format)
{
    const QString credit = "Map data © OpenStreetMap contributors, openstreetmap.org/copyright";
    const QString input =
        QString("-f rawvideo -pixel_format rgb0 -video_size %1x%2 -framerate %3 -i pipe:0")
            .arg(format.size.width())
            .arg(format.size.height())
            .arg(format.fps, 0, 'g', 12);
    QStringList sound;
    if (!format.soundtrack.path.isEmpty())
        sound = {"-i", stagedSound, "-b:a", soundBitRate};
    // Tags alone would leave the pixels in BT.601, which is what ffmpeg converts to by itself.
    const QString toBt709 =
        "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,format=yuv420p,"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";
    return QStringList{"-hide_banner", "-loglevel", "error", "-xerror"} + input.split(' ') + sound
           + QStringList{"-vf",       toBt709,
                         "-metadata", "copyright=" + credit,
                         "-metadata", "comment=" + credit}
           + (container == "mp4" ? QStringList{"-movflags", "+faststart"} : QStringList());
}

/// ffmpeg works in the staging folder on a fixed name, so it never reads the user's file name as
/// an option, a protocol or a pattern.
class FfmpegSink : public FrameSink {
public:
    FfmpegSink(const QString &program, const QFileInfo &output, const QString &container,
               const FilmFormat &format, osm::Job job)
        : m_output(output),
          m_stagedName("film." + container),
          m_staging(output.dir()),
          m_job(std::move(job))
    {
        m_staging.checkReplaceable(output.fileName());
        if (!format.soundtrack.path.isEmpty())
            saveSoundtrack(format.soundtrack, m_staging.folder().filePath(stagedSound), m_job);
        m_ffmpeg.setWorkingDirectory(m_staging.folder().path());
        m_ffmpeg.setStandardOutputFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
        // Ctrl-C goes to the whole process group, and would make ffmpeg finish a short film.
        m_ffmpeg.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
#endif
        QObject::connect(&m_ffmpeg, &QProcess::errorOccurred, [this](QProcess::ProcessError error) {
            m_isPipeBroken = m_isPipeBroken || error == QProcess::WriteError;
        });
        m_ffmpeg.start(program, streamArguments(container, format)
                                    << encoderArguments(program, container, format, m_job)
                                    << m_stagedName);
        if (!m_ffmpeg.waitForStarted())
            throw osm::Error(QCoreApplication::translate("app", "Cannot start %1: %2")
                                 .arg(program, m_ffmpeg.errorString()));
    }

    ~FfmpegSink() override
    {
        m_ffmpeg.kill();
        m_ffmpeg.waitForFinished();
    }

    void write(QImage frame) override
    {
        frame.convertTo(QImage::Format_RGBX8888);
        for (int y = 0; y < frame.height(); ++y)
            m_ffmpeg.write(reinterpret_cast<const char *>(frame.constScanLine(y)),
                           4 * frame.width());
        while (m_ffmpeg.bytesToWrite() > 0 && isTakingFrames()) {
            m_job.throwIfCanceled();
            m_ffmpeg.waitForBytesWritten(ffmpegPollMs);
        }
        if (!isTakingFrames()) {
            waitForExit();
            throw failure();
        }
    }

    void finish() override
    {
        m_ffmpeg.closeWriteChannel();
        waitForExit();
        if (m_ffmpeg.exitStatus() != QProcess::NormalExit || m_ffmpeg.exitCode() != 0
            || QFileInfo(m_staging.folder(), m_stagedName).size() == 0)
            throw failure();
        m_staging.publish(m_stagedName, m_output.fileName());
    }

private:
    bool isTakingFrames() const { return m_ffmpeg.state() == QProcess::Running && !m_isPipeBroken; }

    void waitForExit()
    {
        while (m_ffmpeg.state() == QProcess::Running && !m_ffmpeg.waitForFinished(ffmpegPollMs))
            m_job.throwIfCanceled();
    }

    osm::Error failure()
    {
        const QString ending =
            m_ffmpeg.exitStatus() == QProcess::NormalExit
                ? QCoreApplication::translate("app", "ffmpeg ended early, with exit code %1.")
                      .arg(m_ffmpeg.exitCode())
                : QCoreApplication::translate("app", "ffmpeg crashed or was killed.");
        const QString said =
            QString::fromUtf8(m_ffmpeg.readAllStandardError()).section('\n', 0, 3).left(600);
        return osm::cannotWrite(m_output.filePath(), (ending + '\n' + said).trimmed());
    }

    QFileInfo m_output;
    QString m_stagedName;
    StagingFolder m_staging;
    osm::Job m_job;
    bool m_isPipeBroken = false;
    QProcess m_ffmpeg;
};

} // namespace

std::unique_ptr<FrameSink> openFfmpegSink(const QString &path, const FilmFormat &format,
                                          const osm::Job &job)
{
    const QString container = containerOf(path);
    if (format.size.width() % 2 != 0 || format.size.height() % 2 != 0)
        throw osm::Error(
            QCoreApplication::translate(
                "app", "A video needs an even width and height, and %1x%2 has an odd one.")
                .arg(format.size.width())
                .arg(format.size.height()));
    const QString program = findFfmpeg();
    const QFileInfo file(path);
    const QFileInfo output(file.exists() ? file.canonicalFilePath() : file.absoluteFilePath());
    return std::make_unique<FfmpegSink>(program, output, container, format, job);
}

} // namespace app

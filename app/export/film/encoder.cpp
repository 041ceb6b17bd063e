#include "app/export/film/encoder.h"

#include "osm/base/process_output.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>

namespace app {
namespace {

/// Light presets: the cores are better spent on rendering than on a slightly smaller file.
struct Encoder {
    const char *suffix;
    const char *name;
    bool isOfCard = false;
    /// One without these needs hardware or a library that may be absent, and is given a bit rate.
    const char *finalQuality = nullptr;
    const char *draftQuality = nullptr;
};
constexpr Encoder encoders[] = {
    {"mp4", "libx264", false, "-preset veryfast -crf 18", "-preset ultrafast -crf 26"},
    {"mp4", "libopenh264"},
    {"mp4", "h264_videotoolbox", true},
    {"mp4", "h264_nvenc", true},
    {"mp4", "h264_qsv", true},
    {"mp4", "h264_amf", true},
    {"mp4", "h264_mf"},
    {"mp4", "h264_v4l2m2m"},
    {"webm", "libvpx-vp9", false, "-b:v 0 -row-mt 1 -deadline realtime -cpu-used 6 -crf 26",
     "-b:v 0 -row-mt 1 -deadline realtime -cpu-used 8 -crf 38"},
    {"webm", "libvpx"},
};

/// What ffmpeg prints; nothing if it fails or hangs.
std::optional<QByteArray> askFfmpeg(const QString &ffmpeg, const QStringList &arguments,
                                    const osm::Job &job)
{
    constexpr std::chrono::seconds patience{15};
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(ffmpeg, QStringList("-hide_banner") + arguments);
    return osm::outputOf(process, job, patience);
}

QStringList argumentsOf(const Encoder &encoder, const FilmFormat &format)
{
    const QStringList codec{"-c:v", encoder.name};
    if (encoder.finalQuality)
        return codec
               + QString(format.isDraft ? encoder.draftQuality : encoder.finalQuality).split(' ');
    const double bitsPerPixel = format.isDraft ? 0.1 : 0.25;
    const double bitsPerS =
        bitsPerPixel * format.size.width() * format.size.height() * std::max(format.fps, 10.0);
    return codec + QStringList{"-b:v", QString::number(qint64(bitsPerS))};
}

} // namespace

QString findFfmpeg()
{
    QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty())
        throw osm::Error(QCoreApplication::translate(
            "app", "Making a video needs ffmpeg, which is not on the PATH. Install it, or give a "
                   "folder for PNG files as the output."));
    return program;
}

QStringList encoderArguments(const QString &ffmpeg, const QString &suffix, const FilmFormat &format,
                             const osm::Job &job)
{
    // If it lists nothing, the film itself will show what is wrong with it.
    const QString listed =
        QString::fromUtf8(askFfmpeg(ffmpeg, {"-encoders"}, job).value_or(QByteArray()));
    const auto works = [&](const Encoder &encoder) {
        if (!listed.isEmpty() && !listed.contains(QString(" %1 ").arg(encoder.name)))
            return false;
        const QString frame =
            QString("color=size=%1x%2").arg(format.size.width()).arg(format.size.height());
        return encoder.finalQuality
               || askFfmpeg(ffmpeg,
                            QStringList{"-f", "lavfi", "-i", frame, "-frames:v", "1"}
                                + argumentsOf(encoder, format) + QStringList{"-f", "null", "-"},
                            job);
    };
    auto inOrder = std::to_array(encoders);
    std::ranges::stable_partition(
        inOrder, [&](const Encoder &encoder) { return encoder.isOfCard && format.isDrawnByCard; });
    for (const Encoder &encoder : inOrder) {
        if (encoder.suffix == suffix && works(encoder))
            return argumentsOf(encoder, format);
    }
    const bool otherWorks = std::ranges::any_of(encoders, [&](const Encoder &encoder) {
        return encoder.suffix != suffix && works(encoder);
    });
    const bool isMp4 = suffix == "mp4";
    const QString lack =
        QCoreApplication::translate("app", "This ffmpeg has no working %1 encoder.")
            .arg(isMp4 ? "H.264" : "VP9");
    if (!otherWorks)
        throw osm::Error(
            lack + ' '
            + QCoreApplication::translate("app", "Give a folder for PNG files as the output."));
    throw osm::Error(lack + ' '
                     + QCoreApplication::translate("app", "%1 works: end the name in %2.")
                           .arg(isMp4 ? "WebM" : "MP4", isMp4 ? ".webm" : ".mp4"));
}

} // namespace app

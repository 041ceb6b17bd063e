#include "app/export/film/soundtrack.h"

#include "app/export/film/encoder.h"
#include "app/export/film/staging_folder.h"
#include "osm/base/process_output.h"
#include "osm/base/save_file.h"

#include <QCoreApplication>
#include <QProcess>

namespace app {

QStringList Soundtrack::arguments() const
{
    // Playlists are left out, since they name other files and servers.
    const QString formats = "aac,ac3,aiff,ape,asf,avi,caf,flac,matroska,mov,mp3,ogg,w64,wav,wv";
    const double fadeInS = std::min(0.5, filmS / 8);
    const double fadeOutS = std::min(3.0, filmS / 4);
    const QString filters = QString::asprintf(
        "aformat=sample_rates=48000:channel_layouts=stereo,asetpts=N/SR/TB,afade=t=in:d=%.6f,"
        "afade=t=out:st=%.6f:d=%.6f,atrim=start=%.6f:end=%.6f,asetpts=N/SR/TB",
        fadeInS, filmS - fadeOutS, fadeOutS, fromS, toS);
    return {"-hide_banner",
            "-nostdin",
            "-loglevel",
            "error",
            "-protocol_whitelist",
            "file",
            "-format_whitelist",
            formats,
            "-stream_loop",
            "-1",
            "-i",
            "file:" + QFileInfo(path).absoluteFilePath(),
            "-map",
            "0:a:0",
            "-map_metadata",
            "-1",
            "-map_chapters",
            "-1",
            "-af",
            filters};
}

void checkMusic(const QString &path, const osm::Job &job)
{
    constexpr std::chrono::seconds patience{20};
    if (!QFileInfo(path).isFile())
        throw osm::Error(QCoreApplication::translate("app", "The music is missing: %1").arg(path));
    QStringList once = Soundtrack{path, 1, 0, 0.1}.arguments();
    once.remove(once.indexOf("-stream_loop"), 2);
    QProcess ffmpeg;
    ffmpeg.start(findFfmpeg(), once << "-f" << "s16le" << "pipe:1");
    if (osm::outputOf(ffmpeg, job, patience).value_or(QByteArray()).isEmpty())
        throw osm::Error(
            QCoreApplication::translate("app", "The music %1 has no sound that ffmpeg can read. "
                                               "MP3, M4A, Ogg, FLAC and WAV will do.")
                .arg(path));
}

bool isSoundFile(const QString &path)
{
    return QDir::match("*.m4a *.opus *.flac *.wav", QFileInfo(path).fileName());
}

void saveSoundtrack(const Soundtrack &soundtrack, const QString &path, const osm::Job &job)
{
    const QFileInfo output(path);
    const QString suffix = output.suffix().toLower();
    const QString stagedName = "sound." + suffix;
    const StagingFolder staging(output.dir());
    staging.checkReplaceable(output.fileName());

    QProcess ffmpeg;
    ffmpeg.setWorkingDirectory(staging.folder().path());
    ffmpeg.start(findFfmpeg(), soundtrack.arguments() << "-b:a" << soundBitRate << stagedName);
    if (!osm::outputOf(ffmpeg, job)) {
        job.throwIfCanceled();
        throw osm::cannotWrite(
            path, QString::fromUtf8(ffmpeg.readAllStandardError()).left(600).trimmed());
    }
    staging.publish(stagedName, output.fileName());
}

} // namespace app

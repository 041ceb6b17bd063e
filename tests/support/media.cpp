#include "tests/support/media.h"

#include "tests/support/files.h"
#include "tests/support/program.h"

#include <QJsonArray>
#include <QtEndian>

namespace testing {
namespace {

QJsonValue probe(const QString &path)
{
    return runProgram("ffprobe",
                      {"-v", "error", "-show_streams", "-show_format", "-of", "json", path})
        .json();
}

} // namespace

QString writeTone(const QString &name, double seconds)
{
    QString path = scratchPath(name);
    runProgram("ffmpeg",
               {"-y", "-f", "lavfi", "-i",
                QString("aevalsrc=0.5*sin(2*PI*440*t):d=%1").arg(seconds), "file:" + path});
    return path;
}

QString writeLogo(const QString &name)
{
    return writeFile(
        name,
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="20" height="10" fill="#f00"/></svg>)");
}

QJsonObject streamOf(const QString &path, const QString &type)
{
    for (const QJsonValue stream : probe(path)["streams"].toArray()) {
        if (stream["codec_type"] == type)
            return stream.toObject();
    }
    return {};
}

double secondsOf(const QString &path)
{
    return probe(path)["format"]["duration"].toString().toDouble();
}

double loudnessAt(const QString &path, double timeS)
{
    const QByteArray samples = runProgram("ffmpeg", {"-i", path, "-ss", QString::number(timeS),
                                                     "-t", "0.1", "-ac", "1", "-f", "s16le", "-"})
                                   .output;
    int peak = 0;
    for (qsizetype i = 0; i + 1 < samples.size(); i += 2)
        peak = std::max(peak, std::abs(int(qFromLittleEndian<qint16>(samples.constData() + i))));
    return peak / 32768.0;
}

} // namespace testing

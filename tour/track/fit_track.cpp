#include "osm/base/process_output.h"
#include "osm/base/save_file.h"
#include "osm/base/scratch_folder.h"
#include "osm/base/unpacked_file.h"
#include "tour/track/track_formats.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTextStream>
#include <QtEndian>

namespace tour {
namespace {

QString findGpsbabel()
{
    const QString bundled =
        QStandardPaths::findExecutable("gpsbabel", {QCoreApplication::applicationDirPath()});
    QString program = bundled.isEmpty() ? QStandardPaths::findExecutable("gpsbabel") : bundled;
    if (program.isEmpty())
        throw osm::Error(QCoreApplication::translate(
            "tour", "reading FIT files needs gpsbabel, which is not on the PATH"));
    return program;
}

/// A table with a heading, since gpsbabel's GPX has no power. Nothing if it cannot read the file.
std::optional<QByteArray> convertFit(const QDir &folder, const QString &format, const osm::Job &job)
{
    QProcess gpsbabel;
    gpsbabel.setWorkingDirectory(folder.path());
    gpsbabel.setStandardErrorFile(QProcess::nullDevice());
    gpsbabel.start(findGpsbabel(), {"-p", "", "-t", "-i", format, "-f", "ride.fit", "-o",
                                    "unicsv,utc=0,prec=7", "-F", "-"});
    if (!gpsbabel.waitForStarted())
        throw osm::Error("gpsbabel: " + gpsbabel.errorString());
    return osm::outputOf(gpsbabel, job);
}

/// The header of a file that was cut off promises more than there is, and gpsbabel then gives up.
void stateTrueLength(QByteArray &fit)
{
    constexpr int lengthAt = 4;
    const qint64 presentBytes = std::max<qint64>(0, fit.size() - quint8(fit[0]));
    if (qFromLittleEndian<quint32>(fit.data() + lengthAt) > presentBytes)
        qToLittleEndian(quint32(presentBytes), fit.data() + lengthAt);
}

Fixes fixesOfTable(const QByteArray &table)
{
    QTextStream lines(table);
    const QStringList heading = lines.readLine().split(',');
    Fixes fixes;
    for (QString line; lines.readLineInto(&line);) {
        const QStringList cells = line.split(',');
        const auto cell = [&](const char *column) { return cells.value(heading.indexOf(column)); };
        addFix(fixes, {.place = {cell("Latitude").toDouble(), cell("Longitude").toDouble()},
                       .timeS = timeOf(cell("Date").replace('/', '-') + 'T' + cell("Time") + 'Z'),
                       .elevationM = readingOf(cell("Altitude")),
                       .heartRateBpm = readingOf(cell("Heartrate")),
                       .cadenceRpm = readingOf(cell("Cadence")),
                       .powerW = readingOf(cell("Power")),
                       .temperatureC = readingOf(cell("Temperature"))});
    }
    return fixes;
}

} // namespace

Track readFitTrack(QByteArray content, const osm::Job &job)
{
    constexpr qint64 mostBytes = 30'000'000;
    osm::checkSize(content.size(), mostBytes);
    const osm::ScratchFolder scratch;
    stateTrueLength(content);
    osm::saveFile(scratch.folder().filePath("ride.fit"), content);
    if (const auto table = convertFit(scratch.folder(), "garmin_fit", job))
        return {fixesOfTable(*table)};
    const auto rescued = convertFit(scratch.folder(), "garmin_fit,recoverymode", job);
    if (!rescued)
        throw osm::Error(QCoreApplication::translate("tour", "the FIT file is damaged"));
    return {fixesOfTable(*rescued),
            {QCoreApplication::translate(
                "tour", "The FIT file is damaged or cut short, so the ride may end early.")}};
}

} // namespace tour

#include "app/tileserver/server/tile_service.h"
#include "osm/base/data_files.h"
#include "osm/base/mishaps.h"
#include "osm/read/read_limits.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QJsonObject>
#include <QTextStream>

namespace {

constexpr int failureExit = 1;
constexpr int usageExit = 2;

struct Options {
    osm::ReadRequest read;
    double radiusM = 0;
    quint16 port = 0;
};

class UsageError : public osm::Error {
    using Error::Error;
};

double numberBetween(const QString &text, double low, double high, const QString &what)
{
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (isNumber && value >= low && value <= high)
        return value;
    throw UsageError(
        QCoreApplication::translate("app", "%1 must be a number from %2 to %3, not “%4”.")
            .arg(what, QString::number(low), QString::number(high), text));
}

void describeOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription(QCoreApplication::translate(
        "app", "Serves map tiles of an OpenStreetMap file on loopback, and prints their URLs."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QCoreApplication::translate("app", "The town. Default: the embedded one."),
        "[FILE]");
    parser.addOptions(
        {{"center",
          QCoreApplication::translate("app", "The middle of the map. Default: the town's core."),
          "LAT,LON"},
         {"radius",
          QCoreApplication::translate("app", "How far the map reaches, in meters. Default: 10000."),
          "M", "10000"},
         {"port", QCoreApplication::translate("app", "The port to listen on. Default: a free one."),
          "N", "0"}});
}

Options readOptions(const QStringList &arguments)
{
    QCommandLineParser parser;
    describeOptions(parser);
    if (!parser.parse(arguments))
        throw UsageError(parser.errorText());
    parser.process(arguments); // answers --help and --version
    if (parser.positionalArguments().size() > 1)
        throw UsageError(QCoreApplication::translate("app", "Give at most one file."));

    for (const char *name : {"center", "radius", "port"}) {
        if (parser.values(name).size() > 1)
            throw UsageError(
                QCoreApplication::translate("app", "--%1 can be given only once.").arg(name));
    }

    Options options;
    options.radiusM = numberBetween(parser.value("radius"), 1, osm::limits::reachM, "--radius");
    const double port = numberBetween(parser.value("port"), 0, 65535, "--port");
    if (port != std::floor(port))
        throw UsageError(QCoreApplication::translate("app", "--port must be a whole number."));
    options.port = quint16(port);
    if (parser.positionalArguments().isEmpty()) {
        const QJsonValue center = osm::readJsonFile(osm::dataPath("town/town.json"))["center"];
        options.read.path = osm::dataPath("town/town.osm.pbf");
        options.read.place = {center["lat"].toDouble(), center["lon"].toDouble()};
    } else {
        options.read.path = parser.positionalArguments().first();
    }
    if (parser.isSet("center")) {
        const QString center = parser.value("center");
        options.read.place = {numberBetween(center.section(',', 0, 0), -90, 90, "--center LAT"),
                              numberBetween(center.section(',', 1), -180, 180, "--center LON")};
    }
    return options;
}

int reportFailure(int exitCode)
{
    QTextStream(stderr) << "towntour-tiles: " << osm::describeCurrentFailure() << Qt::endl;
    return exitCode;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(TOWNTOUR_VERSION);
    try {
        const Options options = readOptions(QCoreApplication::arguments());
        const auto store = std::make_shared<const osm::Store>(options.read);
        const osm::Gist &gist = store->gist();
        const osm::Crop mapped{options.read.place ? gist.projection.toLocal(*options.read.place)
                                                  : gist.heart,
                               options.radiusM};
        store->checkNotEmpty(mapped.bounds());
        app::TileService service(store, mapped);
        QTextStream(stdout) << service.listen(options.port).join('\n') << Qt::endl;
        return QCoreApplication::exec();
    } catch (const UsageError &) {
        return reportFailure(usageExit);
    } catch (...) {
        return reportFailure(failureExit);
    }
}

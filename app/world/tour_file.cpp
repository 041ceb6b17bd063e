#include "app/world/tour_file.h"

#include "app/world/option_values.h"
#include "app/world/options.h"
#include "app/world/shot_file.h"
#include "osm/base/data_files.h"
#include "osm/base/save_file.h"
#include "osm/elevation/terrain_sources.h"

#include "app/world/correction_file.h"
#include <QCoreApplication>
#include <QDir>
#include <QJsonObject>

namespace app {
namespace {

constexpr int tourFormat = 2;

void convertPaths(Settings &settings, const Option::PathConversion &convert)
{
    if (!settings.world.townPath.isEmpty())
        settings.world.townPath = convert(settings.world.townPath);
    for (const Option &option : options()) {
        if (option.convertPaths)
            option.convertPaths(settings, convert);
    }
}

/// Format 1 has no shots: its options choose them, as they do in a format 2 tour that has none.
void migrate(QJsonObject &keys)
{
    if (keys.value("format") == 1)
        keys["format"] = 2;
}

void checkFormat(const QJsonValue &format, const QString &path)
{
    if (format.toDouble() > tourFormat)
        throw osm::Error(
            QCoreApplication::translate(
                "app", "%1 has format %2, from a newer TownTour. This one reads format %3.")
                .arg(path, toText(format.toDouble()), toText(tourFormat)));
    if (format != tourFormat)
        throw osm::Error(
            QCoreApplication::translate("app", "%1 is not a saved tour: it lacks \"format\": 2.")
                .arg(path));
}

template <typename Read>
auto takeList(QJsonObject &keys, const QString &key, const Read &read, const QString &path)
{
    const QJsonValue value = keys.take(key);
    if (!value.isArray() && !value.isNull() && !value.isUndefined())
        throw osm::Error(
            QCoreApplication::translate("app", "In %1, \"%2\" must be a list.").arg(path, key));
    try {
        return read(value.toArray());
    } catch (const osm::Error &error) {
        throw osm::Error(path + ": " + error.message());
    }
}

QStringList knownKeys()
{
    QStringList keys{"town", "shots", "corrections"};
    for (const Option &option : options()) {
        if (option.scope == Option::Scope::Tour)
            keys += option.name;
    }
    return keys;
}

void readKey(const QString &key, const QJsonValue &value, Settings &settings, const QString &path)
{
    const auto option = std::ranges::find(options(), key, &Option::name);
    if (option == options().end() || option->scope != Option::Scope::Tour)
        throw osm::Error(
            QCoreApplication::translate("app", "%1 has an unknown key, \"%2\".").arg(path, key)
            + suggestionFor(key, knownKeys()));
    if (value.isNull() || value == QJsonValue(QJsonValue::Array))
        return;
    try {
        const QStringList texts = textsOf(value);
        if (texts.isEmpty())
            throw BadValue(option->valueName);
        option->read(settings, option->addsUp ? texts : QStringList(texts.join(',')));
    } catch (const BadValue &expected) {
        throw osm::Error(QCoreApplication::translate("app", "In %1, \"%2\" must be %3.")
                             .arg(path, key, expected.message())
                         + expected.suggestion);
    }
}

} // namespace

bool isTourFile(const QString &path)
{
    if (path.endsWith(".tour.json", Qt::CaseInsensitive))
        return true;
    // A copy may have been renamed, as to "NAME.tour (1).json".
    constexpr qint64 largestTourBytes = 1 << 20;
    QFile file(path);
    return QFileInfo(path).isFile() && file.size() < largestTourBytes
           && file.open(QIODevice::ReadOnly)
           && QJsonDocument::fromJson(file.readAll())["format"].isDouble();
}

Settings loadTour(const QString &path, const Settings &base)
{
    QJsonObject keys = osm::readJsonFile(path).object();
    migrate(keys);
    checkFormat(keys.take("format"), path);

    Settings settings;
    for (const Option &option : options()) {
        if (option.scope == Option::Scope::Machine)
            option.copy(settings, base);
    }
    const QJsonValue town = keys.take("town");
    if (!town.isString() && !town.isNull() && !town.isUndefined())
        throw osm::Error(
            QCoreApplication::translate("app", "In %1, \"town\" must be a file name.").arg(path));
    settings.world.townPath = town.toString();
    settings.world.shots = takeList(keys, "shots", readShots, path);
    settings.world.corrections = takeList(keys, "corrections", readCorrections, path);
    for (auto entry = keys.constBegin(); entry != keys.constEnd(); ++entry)
        readKey(entry.key(), entry.value(), settings, path);

    const QDir folder = QFileInfo(path).absoluteDir();
    convertPaths(settings, [&](const QString &file) {
        return QDir::cleanPath(folder.absoluteFilePath(file));
    });
    if (!settings.world.townPath.isEmpty() && !QFileInfo::exists(settings.world.townPath))
        throw osm::Error(QCoreApplication::translate("app", "The town of %1 is missing: %2")
                             .arg(path, settings.world.townPath));
    return settings;
}

void saveTour(const Settings &settings, const QString &path)
{
    Settings portable = settings;
    if (!portable.world.via.empty())
        portable.world.route = WorldSettings().route;
    const QDir folder = QFileInfo(path).absoluteDir();
    convertPaths(portable, [&](const QString &file) {
        // A bare name could be taken for a kind of route.
        const QString relative = folder.relativeFilePath(QFileInfo(file).absoluteFilePath());
        return relative.contains('.') ? relative : "./" + relative;
    });

    QJsonObject keys{{"format", tourFormat}};
    if (!portable.world.townPath.isEmpty())
        keys["town"] = portable.world.townPath;
    if (!portable.world.shots.empty())
        keys["shots"] = saveShots(portable.world.shots);
    if (!portable.world.corrections.empty())
        keys["corrections"] = saveCorrections(portable.world.corrections);
    for (const Option &option : options()) {
        if (const QJsonValue value = option.save(portable);
            option.scope == Option::Scope::Tour && !value.isNull())
            keys[option.name] = value;
    }

    osm::saveFile(path, QJsonDocument(keys).toJson());
}

} // namespace app

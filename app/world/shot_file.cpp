#include "app/world/shot_file.h"

#include "app/world/value_kinds.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace app {
namespace {

using namespace kinds;

const QStringList shotKindNames{"orbit", "flight", "drive", "keys", "card"};

struct BadKey : osm::Error {
    BadKey(QString name, const QString &cause) : Error(cause), key(std::move(name)) {}

    QString key;
};

template <typename Owner>
struct Field {
    QString name;
    std::function<void(Owner &, const QString &)> read;
    std::function<QJsonValue(const Owner &)> save;
    bool isNeeded = false;
};

template <typename Owner, typename Kind, typename Access>
Field<Owner> fieldOf(const QString &name, const Kind &kind, Access access, bool isNeeded = false)
{
    return {name, [=](Owner &owner, const QString &text) { access(owner) = kind.read({text}); },
            [=](const Owner &owner) { return saved(kind, access(owner)); }, isNeeded};
}

QString toCaption(const QString &text)
{
    if (text.size() > limits::captionLetters)
        throw BadValue(QCoreApplication::translate("app", "a text of at most %1 letters")
                           .arg(limits::captionLetters));
    return text;
}

#define AT(path) ([](auto &owner) -> auto & { return owner.path; })

std::vector<Field<Shot>> shotFields(Shot::Kind kind)
{

    std::vector<Field<Shot>> fields{
        fieldOf<Shot>("kind", choice<Shot::Kind>(shotKindNames), AT(kind), true),
        fieldOf<Shot>("seconds", number("", limits::durationS), AT(seconds)),
        fieldOf<Shot>("caption", single("", toCaption, asItIs), AT(caption)),
        fieldOf<Shot>("transition", choice<bool>({"cut", "dissolve"}), AT(dissolves)),
        fieldOf<Shot>("time", townTime(), AT(time)),
        fieldOf<Shot>("weather", weather(), AT(weather)),
        fieldOf<Shot>("labels", onOrOff(), AT(showsLabels)),
        fieldOf<Shot>("ribbon", onOrOff(), AT(showsRoute))};
    if (tour::Shot{kind}.circles())
        fields.insert(
            fields.end(),
            {fieldOf<Shot>("around", single("", toAround, asText), AT(around)),
             fieldOf<Shot>("from_deg", number("", {-360, 360}), AT(orbit.fromDeg)),
             fieldOf<Shot>("sweep_deg", number("", {-36000, 36000}), AT(orbit.sweepDeg)),
             fieldOf<Shot>("elevation_deg", number("", limits::orbitElevationDeg),
                           AT(orbit.elevationDeg)),
             fieldOf<Shot>("distance_m", number("", limits::orbitDistanceM), AT(orbit.distanceM))});
    if (kind == Shot::Kind::Drive)
        fields.insert(fields.end(),
                      {fieldOf<Shot>("from_m", number("", limits::alongM), AT(drive.fromM)),
                       fieldOf<Shot>("to_m", number("", limits::alongM), AT(drive.toM)),
                       fieldOf<Shot>("camera", camera(), AT(drive.camera)),
                       fieldOf<Shot>("pause_s", number("", {0, 60}), AT(drive.pauseS))});
    return fields;
}

std::vector<Field<tour::Key>> keyFields()
{
    return {fieldOf<tour::Key>("at_s", number("", {0, limits::durationS.max}), AT(atS), true),
            fieldOf<tour::Key>("eye", single("", toSpot, asText), AT(view.eye), true),
            fieldOf<tour::Key>("target", single("", toSpot, asText), AT(view.target), true),
            fieldOf<tour::Key>("fov", number("", limits::fovDeg), AT(fovDeg)),
            fieldOf<tour::Key>("ease", onOrOff(), AT(eases))};
}

#undef AT

template <typename Owner>
void readField(const QJsonValue &value, const Field<Owner> &field, Owner &owner)
{
    if (value.isNull() || value.isUndefined()) {
        if (field.isNeeded)
            throw BadKey(field.name, QCoreApplication::translate("app", "It is missing."));
        return;
    }
    try {
        if (value.isObject())
            throw BadValue(QCoreApplication::translate("app", "a text or a number"));
        field.read(owner, textsOf(value).join(','));
    } catch (const BadValue &expected) {
        throw BadKey(field.name,
                     QCoreApplication::translate("app", "It must be %1.").arg(expected.message())
                         + expected.suggestion);
    }
}

template <typename Owner>
void readFields(QJsonObject object, const std::vector<Field<Owner>> &fields, Owner &owner)
{
    QStringList names;
    for (const Field<Owner> &field : fields) {
        readField(object.take(field.name), field, owner);
        names += field.name;
    }
    if (!object.isEmpty())
        throw BadKey(object.begin().key(),
                     QCoreApplication::translate("app", "It is unknown here, unlike %1.")
                         .arg(names.join(", ")));
}

template <typename Owner>
QJsonObject saveFields(const Owner &owner, const std::vector<Field<Owner>> &fields)
{
    QJsonObject object;
    for (const Field<Owner> &field : fields) {
        if (const QJsonValue value = field.save(owner); !value.isNull())
            object[field.name] = value;
    }
    return object;
}

std::vector<tour::Key> readKeys(const QJsonArray &saved)
{
    constexpr double leastStepS = 0.1;
    if (saved.isEmpty() || std::size_t(saved.size()) > limits::keys)
        throw BadKey("keys",
                     QCoreApplication::translate("app", "It must be a list of 1 to %1 keys.")
                         .arg(limits::keys));

    std::vector<tour::Key> keys;
    for (const QJsonValue object : saved) {
        tour::Key key;
        try {
            readFields(object.toObject(), keyFields(), key);
            if (!keys.empty() && key.atS < keys.back().atS + 0.99 * leastStepS)
                throw BadKey("at_s", QCoreApplication::translate(
                                         "app", "It must be at least %1 s after the key before.")
                                         .arg(leastStepS));
            if (key.view.eye == key.view.target)
                throw BadKey("target",
                             QCoreApplication::translate("app", "It must differ from the eye."));
        } catch (const BadKey &bad) {
            throw BadKey("keys",
                         QCoreApplication::translate("app", "Key %1, \"%2\": %3")
                             .arg(QString::number(keys.size() + 1), bad.key, bad.message()));
        }
        keys.push_back(key);
    }
    return keys;
}

Shot readShot(QJsonObject object)
{
    Shot shot;
    readField(object.value("kind"), shotFields(shot.kind).front(), shot);
    if (shot.kind == Shot::Kind::Keys)
        shot.keys = readKeys(object.take("keys").toArray());
    readFields(object, shotFields(shot.kind), shot);
    return shot;
}

} // namespace

Shots readShots(const QJsonArray &saved)
{
    if (std::size_t(saved.size()) > limits::shots)
        throw osm::Error(QCoreApplication::translate("app", "A tour can have at most %1 shots.")
                             .arg(limits::shots));
    Shots shots;
    for (const QJsonValue shot : saved) {
        try {
            shots.push_back(readShot(shot.toObject()));
        } catch (const BadKey &bad) {
            throw tour::badShot(shots.size(), bad.key, bad.message());
        }
    }
    return shots;
}

QJsonArray saveShots(const Shots &shots)
{
    QJsonArray saved;
    for (const Shot &shot : shots) {
        QJsonObject object = saveFields(shot, shotFields(shot.kind));
        QJsonArray keys;
        for (const tour::Key &key : shot.keys)
            keys += saveFields(key, keyFields());
        if (shot.kind == Shot::Kind::Keys)
            object["keys"] = keys;
        if (!shot.dissolves)
            object.remove("transition");
        saved += object;
    }
    return saved;
}

} // namespace app

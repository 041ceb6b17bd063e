#include "app/models/shot_options.h"

#include "app/shots/edits.h"
#include "app/world/option_values.h"
#include "app/world/shot_file.h"
#include "app/world/time_texts.h"

namespace app {

ShotOptions::ShotOptions(Document &document, FilmEditor &editor, TourController &tour)
    : m_document(document), m_editor(editor), m_tour(tour)
{
    connect(&editor, &FilmEditor::changed, this, &ShotOptions::changed);
}

QVariantMap ShotOptions::fields() const
{
    if (!m_editor.selectedShot())
        return {};
    Shot shot = *m_editor.selectedShot();
    const Settings &settings = m_document.settings();
    shot.showsLabels = shot.showsLabels.value_or(settings.picture.showsLabels);
    shot.showsRoute = shot.showsRoute.value_or(settings.picture.showsRoute);
    shot.drive.camera = shot.drive.camera.value_or(settings.world.tour.camera);
    for (tour::Key &key : shot.keys) {
        key.fovDeg = key.fovDeg.value_or(settings.picture.fovDeg);
        key.eases = key.eases.value_or(&key == &shot.keys.front() || &key == &shot.keys.back());
    }

    const World &world = *m_document.world();
    const auto index = std::size_t(m_editor.selected());
    if (index < world.shots.size() && world.shots[index].kind == shot.kind
        && (shot.circles() || !shot.drive.fromM)) {
        const tour::Moment start = world.tour->in(index, 0);
        shot.orbit = {shot.orbit.fromDeg.value_or(start.pose.azimuthDeg), shot.orbit.sweepDeg,
                      shot.orbit.elevationDeg.value_or(start.pose.elevationDeg),
                      shot.orbit.distanceM.value_or(start.pose.distanceM)};
        shot.drive.fromM = start.progressM;
    }
    return saveShots({shot}).first().toObject().toVariantMap();
}

bool ShotOptions::followsCut() const
{
    return app::followsCut(m_editor.shots(), m_editor.selected());
}

TownTime ShotOptions::time() const
{
    const Shot *shot = m_editor.selectedShot();
    return shot && !shot->time.isNull() ? shot->time : m_document.settings().timeOfDay();
}

double ShotOptions::sunHour() const
{
    return time().hour();
}

QString ShotOptions::sunText() const
{
    return timeOfDayText(time());
}

void ShotOptions::setSunHour(double hour)
{
    set("time", toText(time().atHour(hour)));
}

void ShotOptions::set(const QString &name, const QVariant &value)
{
    changeSaved(
        [=](QJsonObject &shot) {
            shot[name] = QJsonValue::fromVariant(value);
            if (name == "from_m"
                && (shot["camera"] != "follow" || shot["to_m"].toDouble() < value.toDouble() + 10))
                shot.remove("to_m");
        },
        name);
}

void ShotOptions::useSkyOfTour()
{
    m_editor.change([](Shots &shots, std::size_t &selected) {
        shots[selected].time = {};
        shots[selected].weather.reset();
    });
}

void ShotOptions::setOfKey(int key, const QString &name, const QVariant &value)
{
    changeSaved(
        [=](QJsonObject &shot) {
            QJsonArray keys = shot["keys"].toArray();
            if (key >= keys.size())
                return;
            QJsonObject saved = keys[key].toObject();
            saved[name] = QJsonValue::fromVariant(value);
            keys[key] = saved;
            shot["keys"] = keys;
        },
        name + QString::number(key));
}

void ShotOptions::setKeyGapS(int key, double gapS)
{
    m_editor.change(
        [=](Shots &shots, std::size_t &selected) { spaceKey(shots[selected], key, gapS); },
        QString("gap %1 of %2").arg(key).arg(m_editor.selected()));
}

void ShotOptions::removeKey(int key)
{
    m_editor.change(
        [=](Shots &shots, std::size_t &selected) { app::removeKey(shots[selected], key); });
}

void ShotOptions::showKey(int key)
{
    if (const Shot *shot = m_editor.selectedShot();
        shot && std::size_t(key) < shot->keys.size() && m_document.isCurrent())
        m_tour.showShot(m_editor.selected(), shot->keys[key].atS);
}

void ShotOptions::changeSaved(const std::function<void(QJsonObject &)> &apply, const QString &what)
{
    const auto change = [this, apply](Shots &shots, std::size_t &selected) {
        QJsonObject saved = saveShots({shots[selected]}).first().toObject();
        apply(saved);
        try {
            shots[selected] = readShots({saved}).front();
        } catch (const osm::Error &) {
            emit changed(); // so that its control goes back
        }
    };
    m_editor.change(change, QString("%1 of %2").arg(what, QString::number(m_editor.selected())));
}

} // namespace app

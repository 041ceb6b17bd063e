#include "app/models/building_form.h"

#include "app/stage/units.h"
#include "app/world/correction_file.h"
#include "app/world/option_values.h"
#include "osm/generate/buildings/roof_request.h"
#include "osm/model/tag_values.h"
#include "osm/rules/looks.h"
#include <QClipboard>
#include <QGuiApplication>

namespace app {
namespace {

/// Without the one that only we read.
template <typename Pairs>
QString linesOf(const Pairs &pairs)
{
    QStringList lines;
    for (const auto &[key, value] : pairs) {
        if (key != keyOf(osm::Attribute::Facade))
            lines +=
                (QString::fromStdString(key) + '=' + QString::fromStdString(value)).simplified();
    }
    lines.sort();
    return lines.join('\n');
}

} // namespace

BuildingForm::BuildingForm(Document &document, Selection &selection)
    : m_document(document), m_selection(selection)
{
    connect(&selection, &Selection::changed, this, [this] { refuse({}); });
    connect(&document, &Document::changed, this, &BuildingForm::changed);
}

QList<AttributeValue> BuildingForm::values() const
{
    const auto &details = m_selection.details();
    if (!details || !details->volume)
        return QList<AttributeValue>(osm::attributeCount);
    const osm::Volume &volume = *details->volume;
    const osm::Correction correction = correctionOf(details->id);
    // As it was asked for, rather than as it is drawn.
    const auto colorText = [&](Row row, QRgb drawn) {
        return QColor(osm::buildings::colorNamed(details->tags[keyOf(osm::Attribute(row))])
                          .value_or(drawn))
            .name();
    };
    const std::optional<double> levels =
        osm::parseLevels(details->tags[keyOf(osm::Attribute::Levels)]);
    QList<AttributeValue> values{{Measures().height(volume.heightM).number},
                                 {QLocale().toString(levels.value_or(volume.storeys))},
                                 {{}, int(volume.roof.shape)},
                                 {colorText(WallColor, volume.wallColor)},
                                 {colorText(RoofColor, volume.roof.color)},
                                 {{}, int(volume.family)}};
    for (int row = 0; row < values.size(); ++row) {
        values[row].isCorrected = correction.tags.contains(keyOf(osm::Attribute(row)));
        values[row].isGuessed =
            !values[row].isCorrected && volume.bases[osm::Attribute(row)] == osm::Basis::Guessed;
    }
    return values;
}

bool BuildingForm::isHidden() const
{
    const auto &details = m_selection.details();
    return details && details->house.building && correctionOf(details->house.building->id).hides;
}

void BuildingForm::setHidden(bool isHidden)
{
    if (const auto &details = m_selection.details(); details && details->house.building) {
        osm::Correction correction = correctionOf(details->house.building->id);
        correction.hides = isHidden;
        store(details->house.building->id, correction);
    }
}

QString BuildingForm::tagLines() const
{
    const auto &details = m_selection.details();
    return details ? linesOf(details->tags.pairs) : QString();
}

QString BuildingForm::correctionLines() const
{
    const auto &details = m_selection.details();
    return details ? linesOf(correctionOf(details->id).tags) : QString();
}

QString BuildingForm::heightUnit()
{
    return Measures().height(0).unit;
}

QStringList BuildingForm::roofShapes()
{
    return {tr("Flat"),     tr("Gabled"),  tr("Hipped"),  tr("Half-hipped"), tr("Pyramidal"),
            tr("Skillion"), tr("Saltbox"), tr("Gambrel"), tr("Mansard"),     tr("Round"),
            tr("Dome"),     tr("Onion"),   tr("Cone")};
}

QStringList BuildingForm::facades()
{
    return {tr("Cottage"), tr("Old town"), tr("Tenement"),      tr("Brick terrace"),
            tr("Timber"),  tr("Alpine"),   tr("Mediterranean"), tr("Slab block"),
            tr("Office"),  tr("Glass"),    tr("Warehouse"),     tr("Farm"),
            tr("Shed"),    tr("Church"),   tr("Tower"),         tr("Palace"),
            tr("Museum")};
}

void BuildingForm::enter(Row row, const QString &text)
{
    const std::string typed = text.trimmed().toStdString();
    if (typed.empty())
        return setTag(row, {});
    if (row == WallColor || row == RoofColor) {
        const std::optional<QRgb> color =
            osm::buildings::colorNamed(text.trimmed().toLower().toStdString());
        return color ? setTag(row, QColor(*color).name())
                     : refuse(tr("“%1” is no color. Give one such as #a2644c.").arg(text));
    }
    std::optional<double> number = osm::parseNumber(typed);
    if (row == Height)
        number = number ? Measures().metersOf(*number) : osm::parseLengthM(typed);
    if (!number || *number < 1)
        return refuse(tr("“%1” is no number from 1 up.").arg(text));
    setTag(row, toText(std::round(10 * *number) / 10));
}

void BuildingForm::choose(Row row, int choice)
{
    setTag(row, row == RoofShape ? osm::buildings::nameOf(osm::RoofShape(choice))
                                 : QString::fromUtf8(osm::facadeStyles()[choice].name));
}

void BuildingForm::copyCorrections()
{
    QGuiApplication::clipboard()->setText(correctionLines());
    emit noted(tr("Copied. Paste them into the tags of the editor."));
}

osm::Correction BuildingForm::correctionOf(osm::OsmId id) const
{
    const osm::Corrections &corrections = m_document.settings().world.corrections;
    return corrections.contains(id) ? corrections.at(id) : osm::Correction();
}

void BuildingForm::setTag(Row row, const QString &value)
{
    const auto &details = m_selection.details();
    if (!details)
        return;
    osm::Correction correction = correctionOf(details->id);
    const std::string key(keyOf(osm::Attribute(row)));
    if (value.isEmpty())
        correction.tags.erase(key);
    else
        correction.tags[key] = value.toStdString();
    store(details->id, correction);
}

void BuildingForm::store(osm::OsmId id, const osm::Correction &correction)
{
    osm::Corrections corrections = m_document.settings().world.corrections;
    corrections[id] = correction;
    if (correction.isEmpty())
        corrections.erase(id);
    try {
        checkUsable(correction);
        checkCorrectionCount(corrections.size());
    } catch (const osm::Error &error) {
        return refuse(error.message());
    }
    m_refusal.clear();
    m_document.edit([&](Settings &settings) { settings.world.corrections = corrections; });
}

void BuildingForm::refuse(const QString &cause)
{
    m_refusal = cause;
    emit changed();
}

} // namespace app

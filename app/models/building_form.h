#pragma once

#include "app/models/selection.h"
#include <QColor>

namespace app {

/// One value of a building, for its control.
struct AttributeValue {
    Q_GADGET
    QML_VALUE_TYPE(attributeValue)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(int choice MEMBER choice CONSTANT)
    Q_PROPERTY(bool isGuessed MEMBER isGuessed CONSTANT)
    Q_PROPERTY(bool isCorrected MEMBER isCorrected CONSTANT)

public:
    QString text; ///< a number, or a color as #rrggbb
    int choice = 0;
    bool isGuessed = false;
    bool isCorrected = false;
};

/// Shows the selected building's values and tags, and corrects them.
class BuildingForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QList<app::AttributeValue> values READ values NOTIFY changed)
    Q_PROPERTY(bool isHidden READ isHidden WRITE setHidden NOTIFY changed)
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY changed)
    Q_PROPERTY(QString tagLines READ tagLines NOTIFY changed)
    Q_PROPERTY(QString correctionLines READ correctionLines NOTIFY changed)
    Q_PROPERTY(QString heightUnit READ heightUnit CONSTANT)
    Q_PROPERTY(QStringList roofShapes READ roofShapes CONSTANT)
    Q_PROPERTY(QStringList facades READ facades CONSTANT)

public:
    /// As osm::Attribute.
    enum Row { Height, Levels, RoofShape, WallColor, RoofColor, Facade };
    Q_ENUM(Row)

    BuildingForm(Document &document, Selection &selection);

    /// One for each row.
    QList<AttributeValue> values() const;
    bool isHidden() const;
    void setHidden(bool isHidden);
    QString tagLines() const;
    /// Those that are tags of OpenStreetMap's, as its editors take them.
    QString correctionLines() const;
    static QString heightUnit();
    static QStringList roofShapes();
    static QStringList facades();

    /// A number or a color. An empty text goes back to the map's value, or to the guess.
    Q_INVOKABLE void enter(app::BuildingForm::Row row, const QString &text);
    Q_INVOKABLE void choose(app::BuildingForm::Row row, int choice);
    Q_INVOKABLE void copyCorrections();

signals:
    void changed();
    void noted(const QString &news);

private:
    osm::Correction correctionOf(osm::OsmId id) const;
    void setTag(Row row, const QString &value);
    void store(osm::OsmId id, const osm::Correction &correction);
    void refuse(const QString &cause);

    Document &m_document;
    Selection &m_selection;
    QString m_refusal;
};

} // namespace app

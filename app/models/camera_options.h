#pragma once

#include "app/document/document.h"

namespace app {

/// How the tour is filmed. A choice is an index into its enum.
class CameraOptions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(int tourKind READ tourKind WRITE setTourKind NOTIFY changed)
    Q_PROPERTY(int seat READ seat WRITE setSeat NOTIFY changed)
    Q_PROPERTY(int vehicle READ vehicle WRITE setVehicle NOTIFY changed)
    Q_PROPERTY(double chaseM READ chaseM WRITE setChaseM NOTIFY changed)
    Q_PROPERTY(double speedKmh READ speedKmh WRITE setSpeedKmh NOTIFY changed)
    Q_PROPERTY(bool isSpeedAuto READ isSpeedAuto WRITE setSpeedAuto NOTIFY changed)
    Q_PROPERTY(QString stretchText READ stretchText NOTIFY changed)
    Q_PROPERTY(double fovDeg READ fovDeg WRITE setFovDeg NOTIFY changed)
    Q_PROPERTY(bool hasDepthOfField READ hasDepthOfField WRITE setHasDepthOfField NOTIFY changed)

public:
    explicit CameraOptions(Document &document);

    /// -1 for a tour with shots of its own.
    int tourKind() const
    {
        return m_document.settings().world.shots.empty() ? int(tour().kind) : -1;
    }
    int seat() const { return int(tour().camera); }
    int vehicle() const { return int(m_document.settings().picture.vehicle); }
    double chaseM() const { return tour().chaseM; }

    /// The vehicle's own, unless one is set.
    double speedKmh() const;
    bool isSpeedAuto() const { return !tour().speedKmh; }
    double fovDeg() const { return m_document.settings().picture.fovDeg; }

    bool hasDepthOfField() const { return m_document.settings().picture.hasDepthOfField; }
    /// Empty unless the tour is stretched to a length.
    QString stretchText() const;
    Q_INVOKABLE void unstretch();

    void setTourKind(int kind);
    void setSeat(int seat);
    void setVehicle(int vehicle);
    void setChaseM(double chaseM);
    void setSpeedKmh(double speedKmh);
    void setSpeedAuto(bool isAuto);
    void setFovDeg(double fovDeg);
    void setHasDepthOfField(bool isOn);

signals:
    void changed();

private:
    const tour::TourOptions &tour() const { return m_document.settings().world.tour; }

    Document &m_document;
};

} // namespace app

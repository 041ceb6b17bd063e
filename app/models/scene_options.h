#pragma once

#include "app/document/document.h"

namespace app {

/// How the town is lit and drawn. A choice is an index into its enum.
class SceneOptions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(int guesses READ guesses WRITE setGuesses NOTIFY changed)
    Q_PROPERTY(int weather READ weather WRITE setWeather NOTIFY changed)
    Q_PROPERTY(double roofAccent READ roofAccent WRITE setRoofAccent NOTIFY changed)
    Q_PROPERTY(double life READ life WRITE setLife NOTIFY changed)
    Q_PROPERTY(int ground READ ground WRITE setGround NOTIFY changed)
    Q_PROPERTY(int quality READ quality WRITE setQuality NOTIFY changed)
    Q_PROPERTY(bool showsLabels READ showsLabels WRITE setShowsLabels NOTIFY changed)
    Q_PROPERTY(bool showsRoute READ showsRoute WRITE setShowsRoute NOTIFY changed)

public:
    explicit SceneOptions(Document &document);

    int guesses() const { return int(picture().guesses); }
    int weather() const { return int(picture().weather); }
    double roofAccent() const { return m_document.settings().picture.roofAccent; }
    double life() const { return picture().life; }
    int ground() const { return int(picture().ground); }
    int quality() const { return int(picture().quality); }
    bool showsLabels() const { return picture().showsLabels; }
    bool showsRoute() const { return picture().showsRoute; }

    void setGuesses(int guesses);
    void setWeather(int weather);
    void setRoofAccent(double strength);
    void setLife(double life);
    void setGround(int ground);
    void setQuality(int quality);
    void setShowsLabels(bool isShown);
    void setShowsRoute(bool isShown);

signals:
    void changed();

private:
    const PictureSettings &picture() const { return m_document.settings().picture; }

    Document &m_document;
};

} // namespace app

#pragma once

#include "app/stage/stage.h"

#include <QQuickPaintedItem>

namespace app {

/// The minimap of a film. It is drawn from the town itself, so no frame waits for it or differs.
class FilmMap : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(app::Stage *stage READ stage WRITE setStage NOTIFY stageChanged REQUIRED)

public:
    Stage *stage() const { return m_stage; }
    void setStage(Stage *stage);
    void paint(QPainter *painter) override;

signals:
    void stageChanged();

private:
    Stage *m_stage = nullptr;
};

} // namespace app

#pragma once

#include "app/document/task.h"
#include "app/world/world.h"

namespace app {

class Stage;

bool isSamePlace(const World &a, const World &b);

/// The settings that the window edits, kept in step with a stage. A world that cannot be built
/// leaves the old one on screen, and the settings go back to its own.
class Document : public QObject {
    Q_OBJECT

public:
    /// It builds nothing yet. Should the first town fail, the embedded one takes its place.
    Document(Stage &stage, const Settings &settings);

    const Settings &settings() const { return m_settings; }

    /// The world on screen; null until the first is ready.
    const std::shared_ptr<const World> &world() const { return m_shown; }
    /// Of the crop that is asked for, which the world on screen may not have yet.
    double radiusM() const;
    bool isOpening() const { return m_readsAfresh; }
    Task &loading() { return m_loading; }

    /// Takes all of these settings, and reads their town afresh.
    void open(const Settings &settings);

    /// Keeps the settings that are not tied to a place.
    void openTown(const QString &path, std::optional<osm::LatLon> center = {},
                  std::optional<double> radiusM = {}, const QStringList &terrain = {});

    void edit(const std::function<void(Settings &)> &change);

    /// Rings that crop in the picture.
    void showCrop(bool isShown);
    /// After consentNeeded(): opens what was asked for, with that server or else without terrain.
    void answerConsent(bool isGiven);

signals:
    void changed();
    void worldChanged();

    /// The settings have gone back meanwhile, as after a failure.
    void consentNeeded(const QString &host);

    /// Comes just before worldChanged(), when the new world lies somewhere else.
    void placeChanged();

private:
    void take(const Settings &settings);
    void build();
    void adopt(const std::shared_ptr<const World> &world);
    void revert();
    void noticeStage();

    Stage &m_stage;
    Settings m_settings;
    Settings m_fallback;
    Settings m_onceAgreed;
    WorldSettings m_building;
    std::shared_ptr<const World> m_built;
    bool m_readsAfresh = true;
    bool m_showsCrop = false;
    std::shared_ptr<const World> m_shown;
    Task m_loading;
};

/// The same way of touring, for the embedded town.
WorldSettings withoutPlace(WorldSettings settings);

} // namespace app

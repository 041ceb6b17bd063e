#pragma once

#include "app/document/map_watcher.h"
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

    /// Takes all of these settings, and reads their town afresh. They may come from a saved tour.

    void open(const Settings &settings, const QString &tourPath = {});

    /// While it is guarded, whatever would replace the document waits for leave.
    void setGuarded(bool isGuarded) { m_isGuarded = isGuarded; }
    void withLeave(const std::function<void()> &replace);
    /// After leaveNeeded().
    void giveLeave();

    /// Keeps the settings that are not tied to a place.
    void openTown(const QString &path, std::optional<osm::LatLon> center = {},
                  std::optional<double> radiusM = {}, const QStringList &terrain = {});

    /// Changes that have the same `gesture`, and follow closely, are undone together.
    void edit(const std::function<void(Settings &)> &change, const QString &gesture = {});
    /// An edit that is not reported as one, for undoing.
    void restore(const Settings &settings);
    /// Whether the world on screen is the one that the settings ask for.
    bool isCurrent() const;

    /// Rings that crop in the picture.
    void showCrop(bool isShown);
    /// After consentNeeded(): opens what was asked for, with that server or else without terrain.
    void answerConsent(bool isGiven);

signals:
    void changed();
    void edited(const app::Settings &before, const QString &gesture);
    /// The settings have gone back, since their world could not be built.
    void reverted();
    void opened(const QString &tourPath);
    /// The map file has changed on disk. With a refusal, the town on screen is still the old one.
    void reread(const QString &refusal);
    void leaveNeeded();
    void worldChanged();

    /// The settings have gone back meanwhile, as after a failure.
    void consentNeeded(const QString &host);

    /// Comes just before worldChanged(), when the new world lies somewhere else.
    void placeChanged();

private:
    void reopen(const Settings &settings);
    bool suitsTime(const World &world) const;
    void take(const Settings &settings);
    void build();
    void rereadMap();
    void adopt(const std::shared_ptr<const World> &world);
    void revert();
    void noticeStage();

    Stage &m_stage;
    Settings m_settings;
    Settings m_fallback;
    Settings m_onceAgreed;
    std::function<void()> m_awaitingLeave;
    QString m_openingPath;
    bool m_isGuarded = false;
    bool m_hasLeave = false;
    bool m_isOpeningAsked = false;  ///< the build under way is that of an open()
    bool m_wasOpeningAsked = false; ///< so was the one that needed consent
    WorldSettings m_building;
    std::shared_ptr<const World> m_built;
    bool m_readsAfresh = true;
    bool m_isMapOutdated = false;
    bool m_showsCrop = false;
    std::shared_ptr<const World> m_shown;
    MapWatcher m_watcher;
    Task m_loading;
};

/// The same way of touring, for the embedded town.
WorldSettings withoutPlace(WorldSettings settings);

} // namespace app

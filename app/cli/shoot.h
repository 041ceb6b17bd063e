#pragma once

#include "app/cli/command_line.h"
#include "app/offscreen/studio.h"

namespace app {

/// The settings of a snapshot or a film, after its defaults and --draft.
Settings shootingSettings(const CommandLine &line);

/// A studio with the command's world in it. The two are made side by side.
struct Shoot {
    Shoot(const CommandLine &line, const osm::Job &job);

    /// Warns, once, if tiles are missing from the frame.
    QImage frameOf(const tour::Moment &moment, const Studio::Motion &motion = {});
    /// With the motion of a film's frame.
    QImage frameAt(double timeS);
    /// The frames from `first` up to `end`, in order.
    void film(qint64 first, qint64 end, const std::function<void(QImage)> &take);

    Settings settings;
    std::unique_ptr<Studio> studio;
    std::shared_ptr<const World> world;
    bool hasWarned = false;

private:
    QImage frameIn(const tour::Moment &moment);
    /// Null outside a dissolve.
    QImage outgoingFrame(const tour::Moment &moment);
};

} // namespace app

#pragma once

#include "app/cli/command_line.h"
#include "app/cli/progress.h"

/// The commands that open no window. They throw osm::Error or osm::Canceled.
namespace app {

/// The tour's, seen from --eye if that is given.
tour::Moment momentAt(const CommandLine &line, const World &world, double timeS);

void runInspect(const CommandLine &line);
void runState(const CommandLine &line);
void runExport(const CommandLine &line);
void runDownload(const CommandLine &line);

/// These two need a QGuiApplication.
void runSnapshot(const CommandLine &line);
void runVideo(const CommandLine &line);

/// Silent if the progress is asked for as JSON.
Progress progressOf(const CommandLine &line, const QString &task);

/// Builds the world and prints its warnings.
std::shared_ptr<const World> buildAndWarn(const CommandLine &line, const osm::Job &job = {});

/// From now on Ctrl-C cancels this job, rather than killing the program.
osm::Job interruptibleJob();

} // namespace app

#pragma once

#include "tests/support/towns.h"

#include <QStringList>

namespace testing {

/// The message that testing::readClip() throws; empty if it throws none.
QString refusalOf(const testing::ClipRequest &request);

/// Such as "way/1 missing-node", sorted and each once.
QStringList problemsOf(const testing::CenteredClip &clip);

/// Such as "way/1 126 m2 height=12", sorted: one for each building and building part.
QStringList buildingsOf(const testing::CenteredClip &clip, bool withIds = true);

/// Everything but the problems, to the centimeter.
QStringList contentOf(const testing::CenteredClip &clip);

osm::Polygons waterOf(const testing::CenteredClip &clip);

/// Runs osmium or ogr2ogr with the word "output" standing for a new scratch file, and gives its
/// path.
QString convert(const QStringList &command, const QString &output);

} // namespace testing

#pragma once

#include <QString>

namespace osm {

/// Lower case without accents, and with one space around each word.
QString searchKey(const QString &text);

} // namespace osm

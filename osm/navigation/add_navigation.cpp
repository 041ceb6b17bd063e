#include "osm/navigation/add_navigation.h"

namespace osm {

void addNavigation(const Clip &, Town &) {}

} // namespace osm

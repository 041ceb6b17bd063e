#include "app/shots/shot.h"

namespace app {

std::vector<tour::Shot> camerasOf(const Shots &shots)
{
    return {shots.begin(), shots.end()};
}

} // namespace app

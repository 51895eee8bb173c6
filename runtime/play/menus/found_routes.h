// The routes that an export finds for players to race, in areas where the designer kept none. They
// are shipped in a file of their own, so that the project stays as it is.
#pragma once

#include "model/project.h"

namespace ghostline::menus {

constexpr std::string_view found_routes_name = "found-routes.json";

/// The text of that file. It takes about two seconds at most, and a glance more for each area.
std::string find_routes_to_race(const Project& project);

/// Adds the routes in that text to their areas. Throws an Error if it cannot be read.
void add_found_routes(Project& project, std::string_view text);

} // namespace ghostline::menus

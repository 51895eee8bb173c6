// Hashes of what an answer depends on, so that the editor works it out again only when it must.
#pragma once

#include "stage/stage.h"

namespace ghostline {

struct Circumstances;
struct Tour;

/// Of all that scenarios depend on. `stage` is the area's.
std::uint64_t hash_for_scenarios(const Project& project, const Area& area, const Stage& stage);

/// Of all that an area's layout problems and its place on the map depend on in other areas.
std::uint64_t hash_destinations(const Project& project);

std::uint64_t hash_circumstances(const Circumstances& circumstances);

/// Each adds to `hash`.
std::uint64_t hash_inputs(std::uint64_t hash, const Inputs& inputs);
std::uint64_t hash_route(std::uint64_t hash, const Route& route);
/// The stage's hash leaves the ids out, so an answer that names entities needs this too.
std::uint64_t hash_entity_ids(std::uint64_t hash, const Stage& stage);

/// Of all that a search in either style depends on. `stage` is that of `area`.
std::uint64_t hash_for_routes(const Stage& stage, const Area& area);

/// Of everything that the check of an area reads, apart from the ways to it, and then with them.
std::uint64_t hash_for_check(const Project& project, const Area& area);
std::uint64_t hash_for_check(const Project& project, const Area& area, const Stage& stage);
std::uint64_t hash_for_check(const Area& area, const Tour& tour);

} // namespace ghostline

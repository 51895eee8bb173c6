#include "player/hashes.h"

#include "base/text.h"
#include "game/game.h"
#include "rooms/area_choice.h"
#include "rooms/staging.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// From each of its first entities, as play from the spawn would meet few of them.
std::uint64_t hash_made_up_play(const Project& project, const Area& area) {
    constexpr std::size_t most_starts = 40;
    std::uint64_t hash = 0;
    for (const Moveset moveset : values_of<Moveset>()) {
        Area played = area;
        played.settings.moveset = moveset;
        const Stage stage = compile(project, played, abilities_of(moveset));
        for (const Entity& entity :
             std::span(*area.entities).first(std::min(most_starts, area.entities->size()))) {
            Inputs inputs;
            while (inputs.size() < 5 * ticks_per_second) {
                const std::uint64_t chance = hash_of(entity.id.bits, inputs.size());
                inputs.insert(inputs.end(), 1 + chance % 20, Input::from_bits(chance >> 55));
            }
            hash =
                hash_of(hash, stage.hash, hash_state(state_after(stage, entity.position, inputs)));
        }
    }
    return hash;
}

} // namespace

std::string hashes_of(const Project& project) {
    std::string lines;
    for (const Shared<Area>& area : project.areas) {
        const auto add = [&](std::uint64_t hash, const std::string& what) {
            lines += fmt::format("{:016x} {}: {}\n", hash, in_quotes(area->name), what);
        };
        for (const Shared<Route>& route : area->routes) {
            const Stage stage =
                stage_for_route(*route, compile_staged(project, *area, route->scenario).stage);
            const State end = state_after(stage, start_of(*route, stage).value_or(Point{}),
                                          route->inputs.unpacked());
            add(hash_state(end), fmt::format("{}, to tick {}", in_quotes(route->name), end.tick));
        }
        add(hash_made_up_play(project, *area), "made-up play in every moveset");
        if (is_playable(*area)) {
            add(Game(project, area->id).attempt().level_hash, "as its map and its variant make it");
        }
    }
    return lines;
}

} // namespace ghostline

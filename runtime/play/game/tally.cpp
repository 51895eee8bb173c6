#include "game/tally.h"

#include <fmt/core.h>

namespace ghostline {

Statistics statistics_of(const Game& game) {
    Statistics total;
    for (const AreaResult& result : game.results()) {
        total.add(result.statistics);
    }
    return total;
}

std::vector<TallyEntry> tally_of(const Statistics& statistics) {
    std::vector<TallyEntry> entries;
    if (statistics == Statistics{}) {
        return entries;
    }
    const auto add = [&](std::string_view name, int count) {
        if (count > 0) {
            entries.push_back({name, std::to_string(count)});
        }
    };
    add("Score", statistics.score);
    add("Beaten", statistics.kills);
    add("Damage", statistics.damage_dealt);
    if (statistics.shots > 0) {
        const double share = std::min(1.0, 1.0 * statistics.hits / statistics.shots);
        entries.push_back({"Accuracy", fmt::format("{}%", rounded(100 * share))});
    }
    add("Grazes", statistics.grazes);
    add("Gems", statistics.gems);
    entries.push_back({"Hits taken", std::to_string(statistics.hits_taken)});
    return entries;
}

} // namespace ghostline

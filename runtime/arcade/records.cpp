#include "arcade/records.h"

#include <fmt/core.h>

namespace ghostline::arcade {
namespace {

bool is_same_stage(const Clear& a, const Clear& b) {
    return a.area == b.area && a.stage == b.stage;
}

/// A slower clear with more coins is a record of its own.
bool supersedes(const Clear& fresh, const Clear& old) {
    return is_same_stage(fresh, old) && fresh.ticks() <= old.ticks() && fresh.coins >= old.coins;
}

bool supersedes(const WholeRun& fresh, const WholeRun& old) {
    return std::ranges::equal(fresh.legs, old.legs, is_same_stage) && fresh.ticks() <= old.ticks();
}

template <class T>
void add_superseding(std::vector<T>& kept, const std::vector<T>& news) {
    for (const T& fresh : news) {
        std::erase_if(kept, [&](const T& old) { return supersedes(fresh, old); });
        kept.push_back(fresh);
    }
}

} // namespace

std::int64_t WholeRun::ticks() const {
    std::int64_t total = 0;
    for (const Clear& leg : legs) {
        total += leg.ticks();
    }
    return total;
}

std::string version_of(std::uint64_t stage_hash) {
    return fmt::format("{:016x}", stage_hash);
}

Clear clear_of(const AreaResult& result) {
    return {result.area, version_of(result.stage_hash), static_cast<int>(result.coins),
            result.lost_ticks, result.inputs};
}

void merge(Records& records, const Records& news) {
    records.options = news.options;
    add_superseding(records.clears, news.clears);
    add_superseding(records.runs, news.runs);
}

} // namespace ghostline::arcade

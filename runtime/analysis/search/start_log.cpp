#include "search/start_log.h"

#include <limits>

namespace ghostline {

StartLog::StartLog(const Stage& stage) {
    for (const Fixture& platform : stage.platforms.all()) {
        if (platform.is_reactive) {
            const bool stays = platform.path.repeat == Repeat::once;
            memory_ = std::max(memory_, stays ? std::numeric_limits<int>::max()
                                              : cycle_ticks(platform.path));
        }
    }
}

StartLog::Link StartLog::extend(Link from, PathStarted start) {
    entries_.push_back({start.platform, start.tick, from});
    return static_cast<Link>(entries_.size() - 1);
}

template <class Visit>
void StartLog::walk_back(Link link, Visit visit) const {
    const int latest = entries_[link].tick;
    while (link != root && latest - entries_[link].tick <= memory_ && visit(entries_[link])) {
        link = entries_[link].earlier;
    }
}

PathStarts StartLog::starts_to(Link link) const {
    PathStarts starts;
    walk_back(link, [&](const Entry& entry) {
        if (!ghostline::started_at(starts, entry.platform)) {
            starts.push_back({entry.platform, entry.tick});
        }
        return true;
    });
    std::ranges::reverse(starts);
    return starts;
}

std::optional<int> StartLog::started_at(Link link, Id platform) const {
    std::optional<int> tick;
    walk_back(link, [&](const Entry& entry) {
        if (entry.platform == platform) {
            tick = entry.tick;
        }
        return !tick;
    });
    return tick;
}

} // namespace ghostline

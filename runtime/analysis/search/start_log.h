// When the runs of a search stepped on reactive platforms: the one part of the world that changes
// how a hero moves. It is a tree in which runs share their beginnings.
#pragma once

#include "stage/stage.h"

#include <deque>

namespace ghostline {

class StartLog {
public:
    using Link = std::uint32_t;
    /// Before any platform is stepped on.
    static constexpr Link root = 0;

    explicit StartLog(const Stage& stage);

    Link extend(Link from, PathStarted start);

    /// Both may leave out a start whose platform is back at rest.
    PathStarts starts_to(Link link) const;
    std::optional<int> started_at(Link link, Id platform) const;

private:
    struct Entry {
        Id platform;
        int tick = 0;
        Link earlier = root;
    };

    /// The latest first, until `visit` returns false.
    template <class Visit>
    void walk_back(Link link, Visit visit) const;

    /// No start matters for more ticks than this.
    int memory_ = 0;
    std::deque<Entry> entries_ = std::deque<Entry>(1);
};

} // namespace ghostline

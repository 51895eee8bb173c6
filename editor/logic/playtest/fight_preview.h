// The open area's fight at the playhead, for the canvas to draw.
#pragma once

#include "playtest/ghosts.h"
#include "replay/scrubber.h"

namespace ghostline {

class FightPreview {
public:
    /// Plays the ghost if there is one. Otherwise there is no hero, and it begins at `wave`.
    void follow(const Workspace& workspace, const Ghosts& ghosts,
                const std::shared_ptr<const Ghost>& ghost, int wave);

    /// False if nothing in the area fights.
    explicit operator bool() const { return scrubber_.has_value(); }
    const Stage& stage() const { return scrubber_->stage(); }
    const State& at(int tick) { return scrubber_->at(tick); }

private:
    std::optional<Scrubber> scrubber_;
    std::tuple<std::uint64_t, std::uint64_t, std::shared_ptr<const Ghost>, int> source_;
};

} // namespace ghostline

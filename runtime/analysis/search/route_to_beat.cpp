#include "search/route_to_beat.h"

#include <bit>

namespace ghostline {

RouteToBeat::RouteToBeat(const SearchContext& context, const Inputs& inputs)
    : space_(context.space), rough_(space_.resolution(1)), inputs_(inputs),
      moments_(context.runner.play(context.runner.start(), inputs)),
      slots_(std::bit_ceil(8 * moments_.size())) {
    for (const Moment& moment : moments_) {
        const std::uint64_t key = space_.key_of(moment, rough_);
        slots_[key & (slots_.size() - 1)] = {static_cast<std::uint32_t>(key >> 32), moment.tick};
    }
}

int RouteToBeat::later_tick_like(const Moment& moment) const {
    const std::uint64_t key = space_.key_of(moment, rough_);
    const Slot slot = slots_[key & (slots_.size() - 1)];
    int tick = slot.mark == key >> 32 ? slot.last_tick : 0;
    while (tick > 0 && distance(moment, tick - 1) < distance(moment, tick)) {
        --tick;
    }
    return tick > moment.tick ? tick : 0;
}

bool RouteToBeat::is_close(const Moment& moment, int tick) const {
    return distance(moment, tick) <= Length{1} << rough_.position_bits;
}

Length RouteToBeat::distance(const Moment& moment, int tick) const {
    const Position apart = moment.hero.body.feet - at(tick).hero.body.feet;
    return std::abs(apart.x) + std::abs(apart.y);
}

} // namespace ghostline

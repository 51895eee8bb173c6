#include "search/trimming.h"

namespace ghostline {
namespace {

class Trimmer {
public:
    Trimmer(Runner& runner, Inputs route, const std::function<bool(const Inputs&)>& is_fit)
        : runner_(runner), is_fit_(is_fit), route_(std::move(route)),
          moments_(runner.play(runner.start(), route_)) {}

    Inputs run(int kept_ticks) && {
        for (int begin = kept_ticks; begin < std::ssize(route_) && !runner_.effort().is_over();) {
            const int end = end_of_hold(begin);
            if (!try_without_hold(begin, end) && !try_without_tick(begin)) {
                begin = end;
            }
        }
        return std::move(route_);
    }

private:
    int end_of_hold(int begin) const {
        int end = begin + 1;
        while (end < std::ssize(route_) && route_[end] == route_[begin]) {
            ++end;
        }
        return end;
    }

    /// Lets the input before it, or the one after, take its time.
    bool try_without_hold(int begin, int end) {
        if (begin == 0 || end == std::ssize(route_) || route_[begin - 1] == route_[begin]) {
            return false;
        }
        return std::ranges::any_of(std::array{route_[begin - 1], route_[end]}, [&](Input input) {
            Inputs changed = route_;
            std::fill(changed.begin() + begin, changed.begin() + end, input);
            return adopt(std::move(changed), begin);
        });
    }

    bool try_without_tick(int tick) {
        Inputs changed = route_;
        changed.erase(changed.begin() + tick);
        return adopt(std::move(changed), tick);
    }

    /// Makes it the route if it arrives. One that strays from the old path is soon given up.
    bool adopt(Inputs changed, int first_change) {
        const Length leeway = 2 * runner_.stage().shape.height;
        Moment moment = moments_[first_change];
        while (moment.is_running() && moment.tick < std::ssize(changed)) {
            runner_.advance(moment, changed[moment.tick]);
            const Position apart = moment.hero.body.feet - moments_[moment.tick].hero.body.feet;
            if (std::abs(apart.x) + std::abs(apart.y) > leeway) {
                return false;
            }
        }
        changed.resize(moment.tick);
        if (!moment.has_arrived() || (is_fit_ && !is_fit_(changed))) {
            return false;
        }
        route_ = std::move(changed);
        moments_ = runner_.play(runner_.start(), route_);
        return true;
    }

    Runner& runner_;
    const std::function<bool(const Inputs&)>& is_fit_;
    Inputs route_;
    std::vector<Moment> moments_;
};

} // namespace

Inputs trim_route(Runner& runner, Inputs route, int kept_ticks,
                  const std::function<bool(const Inputs&)>& is_fit) {
    return Trimmer(runner, std::move(route), is_fit).run(kept_ticks);
}

} // namespace ghostline

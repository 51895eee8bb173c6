// How the finder's answers are coloured. Each state has its own icon too, so colour is never all.
#pragma once

#include "playtest/finder.h"
#include "widgets/icons.h"
#include "widgets/theme.h"

namespace ghostline {

struct Badge {
    std::string_view icon;
    Color color = theme::quiet;
};

/// An answer from before the last edit is dimmed until the new one is in.
inline Badge badge_of(bool ok, bool is_stale) {
    return {ok ? icon::passed : icon::failed,
            (ok ? theme::good : theme::danger).faded(is_stale ? 0.4 : 1)};
}

inline Badge badge_of(const Latest<AreaCheck>& check) {
    if (!check) {
        return {check.is_searching ? icon::waiting : ""};
    }
    return badge_of(check->ok(), check.is_stale);
}

inline Color window_color(const TimingWindow& window) {
    if (is_tight(window)) {
        return theme::danger;
    }
    return window.is_forgiving() ? theme::good : theme::caution;
}

} // namespace ghostline

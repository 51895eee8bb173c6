// How the finder's answers are coloured. Each state has its own icon too, so colour is never all.
#pragma once

#include "jobs/check_jobs.h"
#include "playtest/ghost.h"
#include "widgets/icons.h"
#include "widgets/theme.h"

namespace ghostline {

struct Badge {
    std::string_view icon;
    Color color = theme::quiet;
};

inline Badge badge_of(Severity severity) {
    constexpr std::array badges{Badge{icon::passed, theme::good},
                                Badge{icon::warning, theme::caution},
                                Badge{icon::failed, theme::danger}};
    return badges[static_cast<std::size_t>(severity)];
}

/// An answer from before the last edit is neither green nor red, and half an answer is not green.
inline Badge badge_of(const Area& area, const CheckJobs& checks) {
    const Latest<AreaCheck> check = checks.area(area.id);
    const auto fails_here = [&](const Verdict& each) {
        return !each.ok() && each.where.area == area.id;
    };
    if (area.is_draft) {
        return {icon::rename};
    }
    if (checks.game().is_current() && std::ranges::any_of(checks.game()->game, fails_here)) {
        return badge_of(Severity::failure);
    }
    if (!check.is_current() || (check->is_partial && check->ok())) {
        return {check.is_searching ? icon::waiting : ""};
    }
    return badge_of(pass_if(check->ok()));
}

inline Color window_color(const TimingWindow& window) {
    if (is_tight(window)) {
        return theme::danger;
    }
    return window.is_forgiving() ? theme::good : theme::caution;
}

} // namespace ghostline

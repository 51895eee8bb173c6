#include "checks/advice.h"

#include "replay/trace.h"
#include "search/casual_route.h"
#include "stepping/fights.h"
#include "stepping/query.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Each ability and each technique alone.
std::vector<Lessons> one_by_one(Lessons lessons) {
    std::vector<Lessons> each;
    for (const Technique technique : values_of<Technique>()) {
        if (lessons.techniques.has(technique)) {
            each.push_back({{}, {technique}});
        }
    }
    for (const Ability ability : values_of<Ability>()) {
        if (lessons.abilities.has(ability)) {
            each.push_back({{ability}});
        }
    }
    return each;
}

/// Any one that is enough alone, or else `all` less whatever can be done without. Empty if not
/// even all of it is enough.
template <class Test>
std::optional<Lessons> least_of(Lessons all, Test is_enough) {
    const std::vector<Lessons> each = one_by_one(all);
    if (const auto one = std::find_if(each.rbegin(), each.rend(), is_enough); one != each.rend()) {
        return *one;
    }
    if (each.size() < 2 || !is_enough(all)) {
        return std::nullopt;
    }
    for (const Lessons one : each) {
        const Lessons rest{all.abilities.without(one.abilities),
                           all.techniques.without(one.techniques)};
        if (one_by_one(rest).size() > 1 && is_enough(rest)) {
            all = rest;
        }
    }
    return all;
}

class Adviser {
public:
    Adviser(const Stage& stage, const Area& area, const ShouldStop& should_stop)
        : stage_(stage), area_(area), should_stop_(should_stop) {}

    Advice on_devices() const {
        const Abilities armed_with = fullest_powers(stage_).abilities;
        const auto lacks_the_attack = [&](const Device& device) {
            return !attacks_on(device).empty() && (attacks_on(device) & armed_with).empty();
        };
        const auto device = std::ranges::find_if(stage_.devices, lacks_the_attack);
        if (device == stage_.devices.end() ||
            !has_route(with_fights_won(with_abilities(stage_, stage_.abilities | attack_abilities)),
                       RouteStyle::fast)) {
            return {};
        }
        const Abilities usable = attacks_on(*device) & abilities_of(stage_.moveset);
        const Abilities attack = one_by_one({usable}).front().abilities;
        const bool takes_any = attacks_on(*device) == attack_abilities;
        const Point place = rounded(to_pixels(device->box.centre()));
        return {fmt::format("the {} at {}, {} needs {}, and the hero has none",
                            kind_of(find_entity(area_, device->entity)->kind), place.x, place.y,
                            takes_any ? "an attack" : "a " + names_in(attack).front()),
                GiveAbilities{attack}, device->entity};
    }

    /// The first lock that a route would open, if it had all the keys that it wanted.
    Advice on_locks() const {
        Upgrades every_key;
        for (const KeyColor color : values_of<KeyColor>()) {
            every_key.keys[color] = limits::keys / 2;
        }
        if (Errands(stage_).bits_of(Errand::Kind::lock) == 0) {
            return {};
        }
        const Stage with_keys = with_upgrades(stage_, every_key);
        const Finding finding = search(with_keys, RouteStyle::fast);
        const Trace trace = replay(with_keys, *stage_.spawn, finding.inputs);
        const auto is_lock_without_route = [&](const Mark& mark) {
            return mark.event.kind == EventKind::key_used &&
                   !has_route(opening_only(stage_, mark.event.entity), RouteStyle::fast);
        };
        const auto lock = std::ranges::find_if(trace.marks, is_lock_without_route);
        if (!finding.found() || lock == trace.marks.end()) {
            return {};
        }
        const Device& device = *find_device(stage_.devices, lock->event.entity);
        const Point place = rounded(to_pixels(device.box.centre()));
        return {fmt::format("the lock at {}, {} needs a {} key, and none can be brought to it",
                            place.x, place.y,
                            name_of(static_cast<KeyColor>(std::get<Unlock>(device.effect).color))),
                {},
                device.entity};
    }

    Advice on_reaction() const {
        const Trace idle = replay(stage_, *stage_.spawn, Inputs(4 * reaction_ticks));
        if (idle.fate != Fate::died || !has_route(stage_, RouteStyle::fast) ||
            idle.ticks() > 2 * reaction_ticks) {
            return {};
        }
        return {fmt::format("a hero who takes half a second to react dies, {} after appearing",
                            format_seconds(idle.ticks()))};
    }

    Advice on_lessons() const {
        const Abilities casual = abilities_for(RouteStyle::casual, area_);
        Lessons untaught{(stage_.abilities & moves_of(stage_.moveset)).without(casual)};
        for (const Technique technique : values_of<Technique>()) {
            untaught.techniques.set(
                technique,
                !stage_.techniques.has(technique) &&
                    abilities_in(technique).without(fullest_powers(stage_).abilities).empty());
        }
        std::optional<Lessons> needed = least_of(untaught, [&](Lessons more) {
            Stage taught = stage_;
            taught.techniques = taught.techniques | more.techniques;
            return has_route(with_abilities(taught, casual | more.abilities), RouteStyle::casual);
        });
        // A short casual search can miss a route that a fast one finds.
        const auto lets_an_expert_through = [&](Lessons more) {
            return has_route(with_abilities(stage_, casual | more.abilities), RouteStyle::fast);
        };
        if (!needed && !lets_an_expert_through({})) {
            needed = least_of({untaught.abilities}, lets_an_expert_through);
        }
        if (needed) {
            return {fmt::format("it needs {}, which this area does not teach",
                                describe(*needed, stage_.moveset)),
                    Teach{*needed}};
        }
        return {has_route(stage_, RouteStyle::fast)
                    ? "an expert can do it, but only with timing that is too tight for a newcomer"
                    : ""};
    }

    Advice on_abilities() const {
        const Abilities missing =
            moves_of(stage_.moveset).without(fullest_powers(stage_).abilities);
        const auto is_enough = [&](Lessons more) {
            return has_route(with_abilities(stage_, stage_.abilities | more.abilities),
                             RouteStyle::fast);
        };
        // The moveset's usual abilities are the likelier to have been switched off by mistake.
        std::optional<Lessons> needed =
            least_of({missing & usual_abilities(stage_.moveset)}, is_enough);
        if (!needed && !missing.without(usual_abilities(stage_.moveset)).empty()) {
            needed = least_of({missing}, is_enough);
        }
        if (!needed) {
            return {};
        }
        return {fmt::format("it needs {}, which the hero does not have here",
                            describe(*needed, stage_.moveset)),
                GiveAbilities{needed->abilities}};
    }

private:
    Finding search(const Stage& stage, RouteStyle style) const {
        return find_route(stage, {.style = style,
                                  .polish = 0,
                                  .depth = SearchDepth::glance,
                                  .should_stop = should_stop_});
    }
    bool has_route(const Stage& stage, RouteStyle style) const {
        return search(stage, style).found();
    }

    const Stage& stage_;
    const Area& area_;
    const ShouldStop& should_stop_;
};

} // namespace

Advice advise(const Stage& stage, const Area& area, RouteStyle style, Outcome outcome,
              const ShouldStop& should_stop) {
    if (outcome == Outcome::found || outcome == Outcome::no_spawn || outcome == Outcome::no_exit) {
        return {};
    }
    if (replay(stage, *stage.spawn, Inputs(1)).fate == Fate::died) {
        return {
            fmt::format("the hero dies on appearing at {}, {}", stage.spawn->x, stage.spawn->y)};
    }
    const Adviser adviser(stage, area, should_stop);
    Advice advice = adviser.on_devices();
    advice = advice.why.empty() ? adviser.on_locks() : advice;
    if (!advice.why.empty() || outcome != Outcome::not_found) {
        return advice;
    }
    if (style == RouteStyle::casual) {
        advice = adviser.on_reaction();
        advice = advice.why.empty() ? adviser.on_lessons() : advice;
    }
    return advice.why.empty() ? adviser.on_abilities() : advice;
}

std::string describe(const Finding& finding, const Advice& advice) {
    if (advice.why.empty()) {
        return describe(finding);
    }
    return fmt::format("{}: {}", describe(Finding{Outcome::not_found}), advice.why);
}

} // namespace ghostline

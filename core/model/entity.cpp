#include "model/entity.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// What `pick` takes from the entity's kind, or null if that kind has no such member.
template <class Member, class SomeEntity, class Pick>
Member* member_of(SomeEntity& entity, Pick pick) {
    return std::visit(
        [&](auto& kind) -> Member* {
            if constexpr (std::is_invocable_v<Pick, decltype(kind)>) {
                return pick(kind);
            } else {
                return nullptr;
            }
        },
        entity.kind);
}

constexpr auto pick_size = [](auto& kind) -> decltype(&kind.size) { return &kind.size; };
constexpr auto pick_path = [](auto& kind) -> decltype(&kind.path) { return &kind.path; };
constexpr auto pick_schedule = [](auto& kind) -> decltype(&kind.schedule) {
    return &kind.schedule;
};
constexpr auto pick_wiring = [](auto& kind) -> decltype(&kind.wiring) { return &kind.wiring; };

} // namespace

Rect Label::box() const {
    constexpr Size glyph{4, 10};
    constexpr int padding = 4;
    std::size_t longest = 2;
    for (const std::string_view line : split(text, "\n")) {
        const auto starts_letter = [](char byte) { return (byte & 0xc0) != 0x80; };
        longest = std::max<std::size_t>(longest, std::ranges::count_if(line, starts_letter));
    }
    const int width = static_cast<int>(longest) * glyph.width;
    const int height = static_cast<int>(std::ranges::count(text, '\n') + 1) * glyph.height;
    return Rect{-width / 2, -height / 2, width, height}.grown(padding);
}

Platform rising_platform(int height) {
    constexpr int pixels_per_second = 48;
    const int rise = std::max(1, height * ticks_per_second / pixels_per_second);
    const Point top{0, -height};
    return {.path = {.keys = {{0, {}}, {rise, top}, {rise + ticks_per_second, top}},
                     .repeat = Repeat::loop,
                     .return_ticks = rise},
            .starts = PathStart::stepped_on};
}

Platform falling_platform(int depth) {
    constexpr int shakes = 6;
    constexpr int shake_ticks = 5;
    constexpr int pixels_per_tick = 4;
    Path path{.keys = {{0, {}}}, .repeat = Repeat::loop};
    for (int shake = 1; shake < shakes; ++shake) {
        path.keys.push_back({shake * shake_ticks, {shake % 2 == 0 ? -1 : 1, 0}});
    }
    const int landed = shakes * shake_ticks + std::max(1, depth / pixels_per_tick);
    path.keys.push_back({shakes * shake_ticks, {}, Easing::ease_in});
    path.keys.push_back({landed, {0, depth}});
    path.keys.push_back({landed + ticks_per_second, {0, depth}});
    return {.path = std::move(path), .starts = PathStart::stepped_on};
}

Rect bounds_of(const Entity& entity) {
    return std::visit([](const auto& kind) { return kind.box(); }, entity.kind)
        .moved(entity.position);
}

Point within_limits(Point position) {
    return {std::clamp(position.x, -coordinate_limit, coordinate_limit),
            std::clamp(position.y, -coordinate_limit, coordinate_limit)};
}

void check_entity_count(std::size_t count) {
    if (count > limits::entities) {
        throw Error(fmt::format("more than the limit of {} entities", limits::entities));
    }
}

const Size* size_of(const Entity& entity) {
    return member_of<const Size>(entity, pick_size);
}

Size* size_of(Entity& entity) {
    return member_of<Size>(entity, pick_size);
}

const Path* path_of(const Entity& entity) {
    return member_of<const Path>(entity, pick_path);
}

Path* path_of(Entity& entity) {
    return member_of<Path>(entity, pick_path);
}

const Schedule* schedule_of(const Entity& entity) {
    return member_of<const Schedule>(entity, pick_schedule);
}

Schedule* schedule_of(Entity& entity) {
    return member_of<Schedule>(entity, pick_schedule);
}

const Wiring* wiring_of(const Entity& entity) {
    return member_of<const Wiring>(entity, pick_wiring);
}

Wiring* wiring_of(Entity& entity) {
    return member_of<Wiring>(entity, pick_wiring);
}

Point foot_of(const Entity& entity) {
    const Rect box = bounds_of(entity);
    return {box.centre().x, box.bottom()};
}

const Lock* lock_of(const Entity& entity) {
    return member_of<const Lock>(entity,
                                 [](auto& kind) -> decltype(&kind.lock) { return &kind.lock; });
}

Ref<Area>* destination_of(Entity& entity) {
    return member_of<Ref<Area>>(
        entity, [](auto& kind) -> decltype(&kind.leads_to) { return &kind.leads_to; });
}

bool moves(const Entity& entity) {
    const Path* path = path_of(entity);
    return path != nullptr && Path::moves(*path);
}

bool is_reactive(const Entity& entity) {
    const auto* platform = std::get_if<Platform>(&entity.kind);
    return platform != nullptr && platform->starts == PathStart::stepped_on && moves(entity);
}

OnSignal on_signal_of(const Entity& entity) {
    const Wiring* wiring = wiring_of(entity);
    const auto* platform = std::get_if<Platform>(&entity.kind);
    if (wiring == nullptr || (platform != nullptr && platform->starts != PathStart::with_area) ||
        (wiring->on_signal == OnSignal::starts_path && !moves(entity))) {
        return OnSignal::nothing;
    }
    return wiring->on_signal;
}

bool waits_to_start(const Entity& entity) {
    return is_reactive(entity) || on_signal_of(entity) == OnSignal::starts_path;
}

void drop_idle_phase(Entity& entity) {
    if (waits_to_start(entity)) {
        path_of(entity)->phase_ticks = 0;
    }
}

} // namespace ghostline

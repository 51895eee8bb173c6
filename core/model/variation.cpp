#include "model/variation.h"

#include "model/area.h"

#include <set>

namespace ghostline {
namespace {

enum class Draw { presence, across, down };

std::uint64_t draw_for(std::uint64_t seed, Id entity, Draw draw) {
    return hash_of(seed, entity.bits, draw);
}

double luck_of(std::uint64_t seed, Id entity) {
    constexpr std::uint64_t steps = 1 << 24;
    return static_cast<double>(draw_for(seed, entity, Draw::presence) % steps) / steps;
}

int shift_of(std::uint64_t draw, int furthest) {
    return static_cast<int>(draw % (2 * furthest + 1)) - furthest;
}

/// If too few of a group came up, those that were nearest to it appear too.
std::set<Id> absentees(const Area& area, std::uint64_t seed) {
    std::set<Id> absent;
    for (OptionalGroup group : optional_groups(area)) {
        const auto shortfall = [&](Id id) {
            return luck_of(seed, id) - find_entity(area, id)->variation.chance;
        };
        std::ranges::stable_sort(group.members, {}, shortfall);
        for (std::size_t index = group.at_least; index < group.members.size(); ++index) {
            if (shortfall(group.members[index]) >= 0) {
                absent.insert(group.members[index]);
            }
        }
    }
    return absent;
}

} // namespace

bool varies(const Area& area) {
    return std::ranges::any_of(*area.entities,
                               [](const Entity& entity) { return entity.variation.varies(); });
}

Variant variant_for(const Area& area, std::uint64_t seed) {
    const std::set<Id> absent = absentees(area, seed);
    Variant variant;
    for (const Entity& entity : *area.entities) {
        const Point jitter = entity.variation.jitter;
        const Point shift{shift_of(draw_for(seed, entity.id, Draw::across), jitter.x),
                          shift_of(draw_for(seed, entity.id, Draw::down), jitter.y)};
        if (absent.contains(entity.id)) {
            variant.push_back({entity.id, true});
        } else if (shift != Point{}) {
            variant.push_back({entity.id, false, shift});
        }
    }
    return variant;
}

Area with_variant(Area area, const Variant& variant) {
    std::set<Id> absent;
    for (const VariantChange& departure : variant) {
        if (find_entity(area, departure.entity) == nullptr) {
            continue;
        }
        Entity& entity = edit_entity(area, departure.entity);
        const Point jitter = entity.variation.jitter;
        entity.position = within_limits(entity.position +
                                        Point{std::clamp(departure.shift.x, -jitter.x, jitter.x),
                                              std::clamp(departure.shift.y, -jitter.y, jitter.y)});
        // Only an edited file can make these optional, and play cannot do without them.
        const bool is_needed =
            std::holds_alternative<Spawn>(entity.kind) || std::holds_alternative<Door>(entity.kind);
        if (departure.is_absent && entity.variation.is_optional() && !is_needed) {
            absent.insert(entity.id);
        }
    }
    if (!absent.empty()) {
        std::erase_if(area.entities.edit(),
                      [&](const Entity& entity) { return absent.contains(entity.id); });
    }
    return area;
}

std::vector<OptionalGroup> optional_groups(const Area& area) {
    std::vector<OptionalGroup> groups;
    std::map<std::string, std::size_t> named;
    for (const Entity& entity : *area.entities) {
        const Variation& variation = entity.variation;
        if (!variation.is_optional()) {
            continue;
        }
        const std::size_t index =
            variation.group.empty()
                ? groups.size()
                : named.try_emplace(variation.group, groups.size()).first->second;
        OptionalGroup& group = index == groups.size() ? groups.emplace_back() : groups[index];
        group.members.push_back(entity.id);
        group.at_least =
            std::max<std::size_t>(group.at_least, variation.group.empty() ? 0 : variation.at_least);
    }
    for (OptionalGroup& group : groups) {
        group.at_least = std::min(group.at_least, group.members.size());
    }
    return groups;
}

} // namespace ghostline

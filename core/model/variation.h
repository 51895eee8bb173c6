// Entities that are not always there, or not always in one place, and the variants that they give.
#pragma once

#include "base/geometry.h"
#include "base/id.h"
#include "model/limits.h"
#include "schema/field.h"

#include <string>
#include <vector>

namespace ghostline {

struct Area;

struct Variation {
    double chance = 1;
    std::string group;
    int at_least = 1;
    Point jitter;

    bool operator==(const Variation&) const = default;
    bool is_optional() const { return chance < 1; }
    bool varies() const { return is_optional() || jitter != Point{}; }
    static constexpr auto fields() {
        return FieldTable{
            field(&Variation::chance, "chance", "How likely it is to be there. 1 is always")
                .in(Unit::factor)
                .range(0, 1),
            field(&Variation::group, "group",
                  "A name that it shares with others, of which some always appear")
                .only_if([](const Variation& each) { return each.is_optional(); }),
            field(&Variation::at_least, "at_least", "How many of its group always appear")
                .range(0, limits::entities)
                .only_if([](const Variation& each) {
                    return each.is_optional() && !each.group.empty();
                }),
            field(&Variation::jitter, "jitter", "How far it can be shifted, either way")
                .in(Unit::pixels)
                .range(0, limits::jitter_pixels),
        };
    }
};

/// How one entity differs from the area as it is drawn.
struct VariantChange {
    Id entity;
    bool is_absent = false;
    Point shift;

    // NOLINTNEXTLINE(readability-implicit-bool-conversion): it misreads the defaulted comparison.
    auto operator<=>(const VariantChange&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&VariantChange::entity, "entity").required(),
            field(&VariantChange::is_absent, "absent"),
            field(&VariantChange::shift, "shift")
                .in(Unit::pixels)
                .range(-limits::jitter_pixels, limits::jitter_pixels),
        };
    }
};

/// In the order of the entities' ids. With none, the area is as it is drawn.
using Variant = std::vector<VariantChange>;

bool varies(const Area& area);

/// Each entity's fate is a hash of the seed and its own id, so adding one rerolls no other.
Variant variant_for(const Area& area, std::uint64_t seed);

/// As far as the area still allows it: an edit may have made an entity fixed, or jitter less.
Area with_variant(Area area, const Variant& variant);

/// The entities that are optional together, and how many of them must appear.
struct OptionalGroup {
    std::vector<Id> members;
    std::size_t at_least = 0;
};

/// An optional entity that names no group is one by itself.
std::vector<OptionalGroup> optional_groups(const Area& area);

} // namespace ghostline

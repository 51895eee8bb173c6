#include "keeping/merge.h"

#include "base/text.h"
#include "document/clips.h"
#include "model/encounters.h"
#include "model/tuning_faults.h"

namespace ghostline {
namespace {

class Merger {
public:
    explicit Merger(bool prefers_mine) : prefers_mine_(prefers_mine) {}

    template <class T>
    T pick(const T& base, const T& mine, const T& theirs, const std::string& name) {
        if (mine == base || mine == theirs) {
            return theirs;
        }
        if (theirs != base) {
            conflicts.push_back(name);
        }
        return theirs == base || prefers_mine_ ? mine : theirs;
    }

    /// The order is that of the side that changed it, with the other's additions at the end.
    /// With `keeps_deleted`, what one side deleted stays, as the other may have begun to use it.
    template <class T>
    std::vector<Shared<T>> pick_each(const std::vector<Shared<T>>& base,
                                     const std::vector<Shared<T>>& mine,
                                     const std::vector<Shared<T>>& theirs, bool keeps_deleted) {
        const bool is_my_order =
            is_reordered(mine, base) || (!is_reordered(theirs, base) && mine.size() != base.size());
        std::vector<Shared<T>> all = is_my_order ? mine : theirs;
        std::ranges::copy_if(
            is_my_order ? theirs : mine, std::back_inserter(all), [&](const Shared<T>& item) {
                return find_shared(is_my_order ? mine : theirs, item->id) == nullptr;
            });
        std::vector<Shared<T>> result;
        for (const Shared<T>& item : all) {
            const auto version = [&](const std::vector<Shared<T>>& items) {
                const Shared<T>* found = find_shared(items, item->id);
                return found != nullptr ? std::optional(*found) : std::nullopt;
            };
            const std::optional<Shared<T>> picked =
                pick(version(base), version(mine), version(theirs), in_quotes(item->name));
            if (picked || keeps_deleted) {
                result.push_back(picked.value_or(item));
            }
        }
        return result;
    }

    std::vector<std::string> conflicts;

private:
    /// Adding and deleting are no change of order.
    template <class T>
    static bool is_reordered(const std::vector<Shared<T>>& items,
                             const std::vector<Shared<T>>& base) {
        std::vector<const Shared<T>*> places;
        for (const Shared<T>& item : items) {
            if (const Shared<T>* place = find_shared(base, item->id)) {
                places.push_back(place);
            }
        }
        return !std::ranges::is_sorted(places);
    }

    bool prefers_mine_;
};

std::optional<Shared<ImageFile>> image_in(const Project& project, const ProjectPath& path) {
    const auto found = project.images->find(path);
    return found != project.images->end() ? std::optional(found->second) : std::nullopt;
}

/// What one side deleted comes back if the other has begun to use it.
void restore_what_is_used(Project& result, const Project& base) {
    for (bool has_grown = true; std::exchange(has_grown, false);) {
        const auto restore = [&](auto list, auto is_used) {
            for (const auto& item : base.*list) {
                if (find_shared(result.*list, item->id) == nullptr && is_used(item->id)) {
                    (result.*list).push_back(item);
                    has_grown = true;
                }
            }
        };
        const auto is_named = [&](Id id) { return !uses_of(result, id).empty(); };
        restore(&Project::enemies, is_named);
        restore(&Project::weapons, is_named);
        restore(&Project::entity_types, [&](Id id) {
            return std::ranges::any_of(result.areas, [&](const Shared<Area>& area) {
                return entity_types_in(*area).contains(id);
            });
        });
        restore(&Project::loadouts, [&](Id id) {
            return std::ranges::any_of(result.areas, [&](const Shared<Area>& area) {
                return area->settings.loadout.id == id;
            });
        });
    }
}

/// One side's tuning and the other's overrides can each be sound and together make no sense, which
/// would not open again. Then all of it is the favoured side's. Returns false if so.
bool reconcile_tuning(Project& result, const Project& favoured) {
    const auto is_sound = [&](const Area& area) {
        return tuning_faults(tuning_of(result, area)).empty();
    };
    bool were_sound = true;
    for_each_area(result, [&](Shared<Area>& area) { were_sound = were_sound && is_sound(*area); });
    if (!were_sound) {
        result.tuning = favoured.tuning;
        for_each_area(result, [&](Shared<Area>& area) {
            if (const Shared<Area>* own = find_area(favoured, area->id); !is_sound(*area)) {
                area.edit().tuning = own != nullptr ? (*own)->tuning : TuningOverrides{};
            }
        });
    }
    return were_sound;
}

} // namespace

Merged merge(const Project& base, const Project& mine, const Project& theirs, bool prefers_mine) {
    if (mine == base) {
        return {theirs};
    }
    Merger merger(prefers_mine);
    Project result{
        .name = merger.pick(base.name, mine.name, theirs.name, "the project's name"),
        .tuning = merger.pick(base.tuning, mine.tuning, theirs.tuning, "the movement tuning"),
        .sprites = merger.pick(base.sprites, mine.sprites, theirs.sprites, "the sprites"),
        .tilesets = merger.pick_each(base.tilesets, mine.tilesets, theirs.tilesets, true),
        .rule_sets = merger.pick_each(base.rule_sets, mine.rule_sets, theirs.rule_sets, true),
        .stamps = merger.pick_each(base.stamps, mine.stamps, theirs.stamps, false),
        .area_template = merger.pick(base.area_template, mine.area_template, theirs.area_template,
                                     "the template"),
        .areas = merger.pick_each(base.areas, mine.areas, theirs.areas, false),
        .images = mine.images,
        .entity_types =
            merger.pick_each(base.entity_types, mine.entity_types, theirs.entity_types, false),
        .loadouts = merger.pick_each(base.loadouts, mine.loadouts, theirs.loadouts, false),
        .map = merger.pick(base.map, mine.map, theirs.map, "the map's settings"),
        .seed = merger.pick(base.seed, mine.seed, theirs.seed, "the seed"),
        .enemies = merger.pick_each(base.enemies, mine.enemies, theirs.enemies, false),
        .weapons = merger.pick_each(base.weapons, mine.weapons, theirs.weapons, false),
    };
    if (result.areas.empty()) {
        result.areas = mine.areas;
    }
    restore_what_is_used(result, base);
    if (!reconcile_tuning(result, prefers_mine ? mine : theirs)) {
        merger.conflicts.emplace_back("the movement tuning of the project and of an area");
    }
    for (const auto& [path, image] : *theirs.images) {
        const auto picked = merger.pick(image_in(base, path), image_in(mine, path),
                                        std::optional(image), path.path);
        result.images.edit().insert_or_assign(path, picked.value_or(image));
    }
    return {std::move(result), std::move(merger.conflicts)};
}

} // namespace ghostline

#include "keeping/merge.h"

#include "base/text.h"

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
        const bool is_my_order = ids_of(mine) != ids_of(base);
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
    template <class T>
    static std::vector<Id> ids_of(const std::vector<Shared<T>>& items) {
        std::vector<Id> ids;
        std::ranges::transform(items, std::back_inserter(ids),
                               [](const Shared<T>& item) { return item->id; });
        return ids;
    }

    bool prefers_mine_;
};

std::optional<Shared<ImageFile>> image_in(const Project& project, const ProjectPath& path) {
    const auto found = project.images->find(path);
    return found != project.images->end() ? std::optional(found->second) : std::nullopt;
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
    for (const auto& [path, image] : *theirs.images) {
        const auto picked = merger.pick(image_in(base, path), image_in(mine, path),
                                        std::optional(image), path.path);
        result.images.edit().insert_or_assign(path, picked.value_or(image));
    }
    return {std::move(result), std::move(merger.conflicts)};
}

} // namespace ghostline

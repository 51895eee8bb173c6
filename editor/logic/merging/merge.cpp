#include "merging/merge.h"

#include "formats/collections.h"
#include "merging/merger.h"
#include "model/area_template.h"
#include "model/tuning_faults.h"
#include "world/joining.h"

namespace ghostline {
namespace {

using merging::Location;
using merging::Merger;
using merging::Sides;

template <class T>
void note_references(const T& value, std::set<Id>& ids) {
    if constexpr (is_a<T, Ref>) {
        ids.insert(value.id);
    } else if constexpr (Record<T>) {
        for_each_field<T>([&](const auto& each) { note_references(value.*each.member, ids); });
    } else if constexpr (is_a<T, std::variant>) {
        std::visit([&](const auto& kind) { note_references(kind, ids); }, value);
    } else if constexpr (is_a<T, Shared>) {
        note_references(*value, ids);
    } else if constexpr (is_a<T, std::optional>) {
        if (value) {
            note_references(*value, ids);
        }
    } else if constexpr (merging::ListOfParts<T>) {
        for (const auto& item : value) {
            note_references(item, ids);
        }
    }
}

/// Stamps are left out, as they may name what only another project has.
std::set<Id> references_in(const Project& project) {
    std::set<Id> ids;
    note_references(project.area_template, ids);
    for_each_collection([&](const auto& collection) {
        if (collection.folder != collections::stamps.folder) {
            note_references(project.*collection.items, ids);
        }
    });
    return ids;
}

/// A definition that `deleter` deleted comes back if `keeper` has begun to use it. True if any did.
bool restore_what_is_used(Project& result, const Project& keeper, const Project& deleter) {
    std::optional<std::set<Id>> used;
    const auto is_used = [&](Id id) {
        if (!used) {
            used = references_in(result);
            std::ranges::for_each(references_in(deleter), [&](Id old) { used->erase(old); });
        }
        return used->contains(id);
    };
    bool has_grown = false;
    for_each_collection([&]<class Item>(const Collection<Item>& collection) {
        for (const Shared<Item>& item : keeper.*collection.items) {
            if (!std::is_same_v<Item, Area> &&
                find_shared(result.*collection.items, item->id) == nullptr && is_used(item->id)) {
                (result.*collection.items).push_back(item);
                has_grown = true;
            }
        }
    });
    return has_grown;
}

/// An area that one side added follows what the other did to the template.
void let_new_areas_follow(Project& result, const Project& adder, const Project& base) {
    if (result.area_template == adder.area_template) {
        return;
    }
    Project followed = result;
    follow_template(followed, *adder.area_template);
    for (std::size_t index = 0; index < result.areas.size(); ++index) {
        const Id id = result.areas[index]->id;
        if (find_area(base, id) == nullptr && find_area(adder, id) != nullptr) {
            result.areas[index] = followed.areas[index];
        }
    }
}

/// One side's tuning and the other's overrides can each be sound and together make no sense, which
/// would not open again. Then all of it is the favoured side's. Returns false if so.
bool reconcile_tuning(Project& result, const Project& favoured) {
    const auto is_sound = [&](const Area& area) {
        return std::ranges::all_of(tuning_faults(tuning_of(result, area)),
                                   &TuningFault::is_tolerated);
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

/// None is dropped, as a project that is read afresh lacks those that only the other side uses.
void merge_images(Project& result, const Sides<Project>& sides, Merger& merger) {
    const std::set<ProjectPath> mine_in_use = images_in_use(sides.mine);
    for (const auto& [path, theirs] : *sides.theirs.images) {
        Shared<ImageFile> merged = theirs;
        if (mine_in_use.contains(path)) {
            const auto base = sides.base.images->find(path);
            const Shared<ImageFile> none;
            merged = merger.merge(
                Sides<Shared<ImageFile>>{base != sides.base.images->end() ? base->second : none,
                                         sides.mine.images->at(path), theirs},
                {{"the image " + path.path}});
        }
        result.images.edit().insert_or_assign(path, std::move(merged));
    }
}

} // namespace

Merged merge(const Project& base, const Project& mine, const Project& theirs, bool prefers_mine) {
    if (mine == base) {
        Merged merged{theirs};
        join_world(merged.project);
        return merged;
    }
    const Sides<Project> sides{base, mine, theirs};
    Merger merger(prefers_mine);
    Project result = mine;
    const auto merge_member = [&](auto member, const Location& location) {
        result.*member = merger.merge(sides.part(member), location);
    };
    merge_member(&Project::name, {{"the project's name"}});
    merge_member(&Project::tuning, {{"the movement tuning"}});
    merge_member(&Project::sprites, {{"the sprites"}});
    merge_member(&Project::sounds, {{"the sounds"}});
    merge_member(&Project::map, {{"the map"}});
    merge_member(&Project::seed, {{"the seed"}});
    merge_member(&Project::area_template, {{"the template"}, mine.area_template->id});
    for_each_collection([&](const auto& collection) {
        merge_member(collection.items, {{std::string(collection.noun) + "s"}});
    });
    merge_images(result, sides, merger);
    // The editor never changes a sound's file, so the disk's is the newer.
    for (const auto& [path, bytes] : *theirs.sound_files) {
        result.sound_files.edit().insert_or_assign(path, bytes);
    }

    if (result.areas.empty()) {
        result.areas = merger.choose(sides.part(&Project::areas), {{"areas"}},
                                     "between you, every one was deleted");
    }
    let_new_areas_follow(result, mine, base);
    let_new_areas_follow(result, theirs, base);
    // What comes back may name more that was deleted.
    for (bool has_grown = true; has_grown;) {
        has_grown = restore_what_is_used(result, mine, theirs) ||
                    restore_what_is_used(result, theirs, mine);
    }
    if (!reconcile_tuning(result, prefers_mine ? mine : theirs)) {
        merger.conflicts.push_back(
            {"The movement tuning: the project's and an area's make no sense together"});
    }
    join_world(result);
    return {std::move(result), std::move(merger.conflicts)};
}

void share_what_is_equal(Project& fresh, const Project& known) {
    const auto share = [](auto& item, const auto* twin) {
        item = twin != nullptr && *twin == item ? *twin : item;
    };
    share(fresh.area_template, &known.area_template);
    for_each_collection([&](const auto& collection) {
        for (auto& item : fresh.*collection.items) {
            share(item, find_shared(known.*collection.items, item->id));
        }
    });
    for (auto& [path, image] : fresh.images.edit()) {
        if (const auto twin = known.images->find(path);
            twin != known.images->end() && twin->second->bytes == image->bytes) {
            share(image, &twin->second);
        }
    }
}

} // namespace ghostline

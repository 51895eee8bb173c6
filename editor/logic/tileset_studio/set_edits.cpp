#include "tileset_studio/set_edits.h"

#include "base/text.h"
#include "document/lists.h"
#include "tileset_studio/set_looks.h"
#include "tileset_studio/terrain_edits.h"
#include "tiling/generated_skin.h"
#include "tiling/skin.h"

namespace ghostline {
namespace {

Workspace::ProjectEdit on_tileset(const TilesetStudio& studio,
                                  const std::function<void(Tileset&)>& change) {
    return [id = studio.tileset, change](Project& next) { change(edit_shared(next.tilesets, id)); };
}

Workspace::ProjectEdit on_set(const TilesetStudio& studio,
                              const std::function<void(Autotile&)>& change) {
    return on_tileset(studio, [set = *studio.autotile, change](Tileset& tileset) {
        change(tileset.autotiles[set]);
    });
}

void rename_in_sets(Tileset& tileset, const std::string& old_name, const std::string& name) {
    for (Autotile& set : tileset.autotiles) {
        for (MeetingTile& tile : set.meetings) {
            std::ranges::replace(tile.around, old_name, name);
        }
        if (std::optional<Transition>& sides = set.transition) {
            sides = {sides->inside == old_name ? name : sides->inside,
                     sides->outside == old_name ? name : sides->outside};
        }
    }
}

void animate(Tileset& tileset, Rect selected, Size frame) {
    const Rect frames{0, 0, selected.width / frame.width, selected.height / frame.height};
    for_each_point(rect_at(selected.origin(), frame), [&](Point tile) {
        std::erase_if(tileset.animations,
                      [&](const TileAnimation& old) { return old.tile == tile; });
        TileAnimation& animation = tileset.animations.emplace_back(TileAnimation{tile});
        for_each_point(frames, [&](Point step) {
            if (step != Point{}) {
                animation.frames.push_back(tile +
                                           Point{step.x * frame.width, step.y * frame.height});
            }
        });
    });
}

} // namespace

std::optional<TerrainPlace> add_set(Workspace& workspace, TilesetStudio& studio, Autotile set) {
    const Project& project = workspace.project();
    Tileset tileset = *studio.tileset_in(project);
    const Autotile* open = studio.autotile_in(project);
    const bool fills_open = open != nullptr && open->tiles.empty();
    const Picture image = picture_of(project, tileset.image);
    set.name = fills_open ? open->name : name_for_new_set(*image, tileset, set);
    set.cut =
        set.is_generated ? cut_between_rims(drawn_skin_of(project, tileset, set)) : std::nullopt;
    studio.autotile = fills_open ? *studio.autotile : tileset.autotiles.size();
    (fills_open ? tileset.autotiles[*studio.autotile] : tileset.autotiles.emplace_back()) = set;
    const std::string name = name_by_look(*image, tileset, set);
    const Id layer =
        main_layer(workspace.area()) != nullptr ? main_layer(workspace.area())->id : Id{};
    std::optional<TerrainPlace> place;
    workspace.edit("Add set", [&](Project& next) {
        edit_shared(next.tilesets, tileset.id) = tileset;
        place = give_set_to_terrain(next, tileset.id, set, layer, std::nullopt, name);
    });
    return place;
}

void delete_set(Workspace& workspace, const TilesetStudio& studio) {
    const auto change = [&](Tileset& next) { erase_at(next.autotiles, *studio.autotile); };
    workspace.edit("Delete set", on_tileset(studio, change));
}

void change_set(Workspace& workspace, const TilesetStudio& studio, std::string_view field,
                const Autotile& edited) {
    workspace.adjust(change_of(field), on_set(studio, [&](Autotile& set) { set = edited; }));
}

void change_transition(Workspace& workspace, const TilesetStudio& studio,
                       const std::optional<Transition>& transition) {
    workspace.edit("Change transition", [&](Project& project) {
        on_set(studio, [&](Autotile& set) { set.transition = transition; })(project);
        join_transitions(project, Tileset(*studio.tileset_in(project)));
    });
}

void draft_set_name(Workspace& workspace, const TilesetStudio& studio, const std::string& typed) {
    workspace.redraft_everywhere({"Rename set", "set_name"}, [&](Project& project) {
        Tileset& tileset = edit_shared(project.tilesets, studio.tileset);
        const std::string old_name = std::exchange(tileset.autotiles[*studio.autotile].name, {});
        const std::string name =
            trimmed(typed).empty() ? old_name : unused_set_name(tileset, trimmed(typed));
        tileset.autotiles[*studio.autotile].name = name;
        rename_in_sets(tileset, old_name, name);
        rename_in_terrains(project, studio.tileset, old_name, name);
    });
}

void add_variant(Workspace& workspace, const TilesetStudio& studio, Point like, Point tile) {
    const auto change = [&](Autotile& set) {
        const int mask = std::ranges::find(set.tiles, like, &AutotileTile::tile)->mask;
        std::erase_if(set.tiles, [&](const AutotileTile& marked) { return marked.tile == tile; });
        set.tiles.push_back({mask, tile});
    };
    workspace.edit("Add variant", on_set(studio, change));
}

void change_weight(Workspace& workspace, const TilesetStudio& studio, std::size_t index,
                   int weight) {
    workspace.adjust(change_of("weight"),
                     on_set(studio, [&](Autotile& set) { set.tiles[index].weight = weight; }));
}

void unmark_tile(Workspace& workspace, const TilesetStudio& studio, std::size_t index) {
    const auto change = [&](Autotile& set) { erase_at(set.tiles, index); };
    workspace.edit("Unmark tile", on_set(studio, change));
}

void animate_tiles(Workspace& workspace, const TilesetStudio& studio, Size frame) {
    const auto change = [&](Tileset& next) { animate(next, *studio.selected_tiles, frame); };
    workspace.edit("Animate", on_tileset(studio, change));
}

void change_frame_time(Workspace& workspace, const TilesetStudio& studio, int ticks) {
    const auto change = [&](Tileset& next) {
        for (TileAnimation& each : next.animations) {
            each.frame_ticks =
                studio.selected_tiles->contains(each.tile) ? ticks : each.frame_ticks;
        }
    };
    workspace.adjust(change_of("frame_time"), on_tileset(studio, change));
}

void stop_animating(Workspace& workspace, const TilesetStudio& studio) {
    const auto is_selected = [&](const TileAnimation& each) {
        return studio.selected_tiles->contains(each.tile);
    };
    const auto change = [&](Tileset& next) { std::erase_if(next.animations, is_selected); };
    workspace.edit("Stop animating", on_tileset(studio, change));
}

void change_tile_fields(Workspace& workspace, const TilesetStudio& studio, Point tile,
                        const Properties& fields) {
    const auto change = [&](Tileset& next) {
        std::vector<TileProperties>& all = next.tile_properties;
        std::erase_if(all, [&](const TileProperties& each) { return each.tile == tile; });
        all.insert(all.end(), fields.empty() ? 0 : 1, {tile, fields});
    };
    workspace.adjust(change_of("fields"), on_tileset(studio, change));
}

} // namespace ghostline

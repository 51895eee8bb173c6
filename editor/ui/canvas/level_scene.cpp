#include "canvas/level_canvas.h"
#include "document/clips.h"
#include "document/wiring.h"
#include "tools/fitting.h"
#include "view/area_picture.h"
#include "view/fight_view.h"
#include "view/ghost_view.h"
#include "view/layer_view.h"

namespace ghostline {
namespace {

constexpr double preview_opacity = 0.65;

/// The tiles that a click would give, worked out with their real neighbours.
void draw_brush_preview(DrawList& list, const LevelView& level, Vec2 at) {
    Area area = level.workspace.area();
    Layer& layer = *find_layer(area, level.tools.brush.layer);
    const Rect cells = level.tools.cells_under(area, at);
    const bool is_terrain = std::holds_alternative<CellsLayer>(layer.kind);
    layer = is_terrain ? layer : emptied(layer);
    level.tools.dab(area, at);

    // Under another id, so that the real layer's cached tiles stay as they are.
    Layer preview = layer;
    preview.id = {~std::uint64_t{0}};
    preview.opacity *= preview_opacity;
    if (is_terrain) {
        draw_layer_cells(list, level.painter, level.workspace.project(), area, preview, cells);
    } else {
        draw_layer(list, level.painter, level.workspace.project(), area, preview);
    }
}

/// The open area as it is to be shown: with the piece being pasted, and other layers dimmed.
Area area_to_show(const LevelView& level) {
    const Scenario& scenario = level.playtest.has_game()
                                   ? level.playtest.screen().game().visit().scenario
                                   : level.ghosts.scenario();
    Area area = with_variant(level.workspace.area(), scenario.variant);
    if (level.state.hover && level.tools.tool == Tool::paste) {
        IdSource ids(0);
        paste_clip(level.workspace.project(), area, level.tools.clip,
                   shift_to(area, level.tools.clip, level.state.hover->at), &ids);
    }
    const Id chosen = find_layer(area, level.chosen_layer) != nullptr && !paints(level.tools.tool)
                          ? level.chosen_layer
                          : level.tools.brush.layer;
    for (Layer& layer : area.layers) {
        layer.opacity *= level.options.dims_other_layers && layer.id != chosen ? 0.25 : 1;
    }
    return area;
}

/// The selected one, or else the first on show. None while a platform or a wave previews itself.
std::shared_ptr<const Ghost> watched_ghost(const LevelView& level) {
    const Entity* selected = level.workspace.only_selected();
    if (!level.options.ghosts || (selected != nullptr && is_reactive(*selected))) {
        return nullptr;
    }
    if (auto chosen = level.ghosts.find(level.ghosts.selected);
        chosen || level.tools.chosen_squad(level.workspace)) {
        return chosen;
    }
    const auto& all = level.ghosts.all();
    const auto first = std::ranges::find_if(all, [&](const auto& ghost) {
        return level.ghosts.is_shown(*ghost) && !ghost->is_approach();
    });
    return first != all.end() ? *first : nullptr;
}

struct ShownFight {
    const Stage* stage = nullptr;
    const State* state = nullptr;
};

/// That of the paused game or of the playhead. At tick 0 there is none: things are as they were
/// placed.
ShownFight fight_on_canvas(const LevelView& level) {
    if (level.playtest.has_game()) {
        const Game& game = level.playtest.screen().game();
        return game.area().id == level.workspace.area().id && has_combat(game.stage())
                   ? ShownFight{&game.stage(), &game.state()}
                   : ShownFight{};
    }
    if (level.tick == 0) {
        return {};
    }
    const std::size_t wave = level.tools.chosen_squad(level.workspace).value_or(SquadKey{}).wave;
    FightPreview& fight_preview = level.state.fight_preview;
    fight_preview.follow(level.workspace, level.ghosts, watched_ghost(level),
                         static_cast<int>(wave));
    return fight_preview ? ShownFight{&fight_preview.stage(), &fight_preview.at(level.tick)}
                         : ShownFight{};
}

/// Pickups and reactive platforms follow the paused game, or else the ghost that is being watched.
SceneState scene_of_run(const LevelView& level) {
    if (level.playtest.has_game()) {
        return scene_of(level.playtest.screen().game().attempt().trace, level.tick);
    }
    const std::shared_ptr<const Ghost> ghost = watched_ghost(level);
    return ghost ? scene_of(ghost->trace, level.tick) : SceneState{level.tick};
}

void draw_area_at_playhead(DrawList& list, const LevelView& level, const Area& area) {
    const auto [stage, state] = fight_on_canvas(level);
    SceneState scene = scene_of_run(level);
    if (state != nullptr) {
        scene.shows_enemies = false;
        for (const DeviceState& device : state->world.devices) {
            scene.devices.set(device);
        }
    }
    draw_area(list, level.painter, level.workspace.project(), area, scene);
    if (state != nullptr) {
        draw_fight(list, level.painter, level.workspace.project(), *stage, *state);
    }
}

/// A mask is seen while it is chosen in the list of layers, or a brush for it is over the canvas.
void draw_mask_in_hand(DrawList& list, const LevelView& level) {
    const Area& area = level.workspace.area();
    const bool is_painting =
        paints(level.tools.tool) && (level.state.hover || level.tools.gesture() != nullptr);
    const Layer* chosen =
        find_layer(area, is_painting ? level.tools.brush.layer : level.chosen_layer);
    if (chosen != nullptr && chosen->is_mask() && chosen->visible) {
        Layer shown = *chosen;
        shown.opacity = 0.35;
        draw_layer(list, level.painter, level.workspace.project(), area, shown);
    }
}

void draw_tool_preview(DrawList& list, const LevelView& level, const Pointer& hover) {
    const Color faint = white.faded(preview_opacity);
    if (level.state.next_click) {
        const Vec2 feet =
            to_real(asked_place(level.ghosts.stage(), *level.state.next_click, hover.at));
        flies(level.workspace.area().settings.moveset)
            ? draw_ship(list, level.workspace.project(),
                        ship_middle(level.workspace.project(), feet), 0, faint)
            : draw_hero(list, level.workspace.project(), feet, {}, 0, faint);
    } else if (handle_under(level.tools.handles(level.workspace, hover.reach), hover)) {
        return;
    } else if (level.tools.tool == Tool::place) {
        Entity entity = placement(level.workspace.area(), level.tools.entity, hover.at,
                                  level.tools.snapping != hover.keys.ctrl);
        name_new_device(level.workspace.project(), level.workspace.area(), entity);
        draw_entity(list, level.painter, level.workspace.project(), entity, {}, faint);
    } else if (paints(level.tools.tool) && level.tools.tool != Tool::eraser && !hover.keys.alt &&
               level.tools.paint_obstacle(level.workspace.area()).empty()) {
        draw_brush_preview(list, level, hover.at);
    }
}

/// The selected entity, faintly, at each key of its path.
void draw_onion_skins(DrawList& list, const LevelView& level) {
    const Entity* selected = level.workspace.only_selected();
    if (selected == nullptr || !moves(*selected)) {
        return;
    }
    Entity skin = *selected;
    *path_of(skin) = {};
    for (const PathKey& key : path_of(*selected)->keys) {
        skin.position = selected->position + key.offset;
        draw_entity(list, level.painter, level.workspace.project(), skin, {}, white.faded(0.35));
    }
}

void draw_ghost_traces(DrawList& list, const LevelView& level) {
    std::vector<const Ghost*> shown;
    for (const auto& ghost : level.ghosts.all()) {
        // A chosen wave is previewed alone, unless a ghost is selected too.
        if (level.ghosts.is_shown(*ghost) &&
            (level.ghosts.selected || !level.tools.chosen_squad(level.workspace))) {
            shown.push_back(ghost.get());
        }
    }
    std::ranges::stable_sort(shown, {}, [&](const Ghost* ghost) {
        return std::pair(!level.ghosts.is_faint(*ghost), ghost->key == level.ghosts.selected);
    });
    // Many in full would bury the level. The selected one stands out, or else the found and the
    // broken ones.
    const bool has_selected = !shown.empty() && shown.back()->key == level.ghosts.selected;
    const std::size_t in_full = shown.size() > 2 && has_selected ? 1 : 3;
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const Ghost* ghost = shown[index];
        const bool is_crowded_out =
            shown.size() > in_full &&
            (has_selected ? index + 1 < shown.size() : !ghost->search && !ghost->breaks_at);
        draw_trace(
            list, level.painter, ghost->trace,
            {.scale = ui_scale(),
             .dotted = ghost->key.kind == GhostKind::casual,
             .faint = level.ghosts.is_faint(*ghost) || is_crowded_out || level.options.guide != 0});
    }
    for (const Ghost* ghost : shown) {
        if (level.tick > 0) {
            draw_ghost(list, level.painter, level.workspace.project(), ghost->trace, level.tick,
                       level.ghosts.is_faint(*ghost) ? 0.3 : 0.85,
                       level.workspace.area().settings.moveset);
        }
    }
}

} // namespace

DrawList level_scene(const LevelView& level, const View& view) {
    DrawList list = blank_canvas(view);
    draw_rooms_next_door(list, level);
    draw_area_at_playhead(list, level, area_to_show(level));
    draw_wave_skins(list, level);
    draw_mask_in_hand(list, level);
    draw_reach_map(list, level);
    draw_traps(list, level);
    draw_tester_runs(list, level);
    draw_onion_skins(list, level);
    if (level.state.hover && room_next_door(level.workspace, level.state.hover->at) == nullptr) {
        draw_tool_preview(list, level, *level.state.hover);
    }
    if (level.options.ghosts) {
        draw_ghost_traces(list, level);
    }
    if (level.state.hover) {
        draw_jump_guide(list, level, *level.state.hover);
    }
    draw_paused_game(list, level);
    return list;
}

} // namespace ghostline

#include "canvas/level_canvas.h"
#include "canvas/problem_marks.h"
#include "document/clips.h"
#include "fights/fights.h"
#include "shell/route_actions.h"
#include "tools/placing.h"
#include "view/area_picture.h"
#include "view/fight_view.h"
#include "view/ghost_view.h"
#include "view/layer_view.h"

namespace ghostline {
namespace {

constexpr double preview_opacity = 0.65;

/// The tiles that a click would give, worked out with their real neighbours.
void draw_brush_preview(DrawList& list, Ui& ui, Vec2 at) {
    const Toolbox& tools = ui.editor->tools;
    Area area = ui.workspace().area();
    Layer& layer = *find_layer(area, tools.brush.layer);
    const Rect cells = tools.cells_under(area, at);
    const bool is_terrain = std::holds_alternative<CellsLayer>(layer.kind);
    layer = is_terrain ? layer : emptied(layer);
    paint(area, tools.brush, cells, cells.origin());

    // Under another id, so that the real layer's cached tiles stay as they are.
    Layer preview = layer;
    preview.id = {~std::uint64_t{0}};
    preview.opacity *= preview_opacity;
    if (is_terrain) {
        draw_layer_cells(list, ui.painter, ui.workspace().project(), area, preview, cells);
    } else {
        draw_layer(list, ui.painter, ui.workspace().project(), area, preview);
    }
}

/// The open area as it is to be shown: with the piece being pasted, and other layers dimmed.
Area area_to_show(const Ui& ui, const std::optional<Pointer>& hover) {
    const Toolbox& tools = ui.editor->tools;
    const Playtest& playtest = ui.editor->playtest;
    const Scenario& scenario = playtest.has_game() ? playtest.screen().game().visit().scenario
                                                   : ui.editor->ghosts.scenario();
    Area area = with_variant(ui.workspace().area(), scenario.variant);
    if (hover && tools.tool == Tool::paste) {
        IdSource ids(0);
        paste_clip(ui.workspace().project(), area, tools.clip,
                   shift_to(area, tools.clip, hover->at), &ids);
    }
    const Id chosen = find_layer(area, ui.panes.layer) != nullptr && !paints(tools.tool)
                          ? ui.panes.layer
                          : tools.brush.layer;
    for (Layer& layer : area.layers) {
        layer.opacity *= ui.view.dims_other_layers && layer.id != chosen ? 0.25 : 1;
    }
    return area;
}

/// The selected one, or else the first on show. None while a platform or a wave previews itself.
std::shared_ptr<const Ghost> watched_ghost(const Ui& ui) {
    const Editor& editor = *ui.editor;
    const Entity* selected = editor.workspace.only_selected();
    if (!ui.view.ghosts || (selected != nullptr && is_reactive(*selected))) {
        return nullptr;
    }
    if (auto chosen = editor.ghosts.find(editor.ghosts.selected);
        chosen || editor.tools.chosen_squad(editor.workspace)) {
        return chosen;
    }
    const auto& all = editor.ghosts.all();
    const auto first = std::ranges::find_if(all, [&](const auto& ghost) {
        return editor.ghosts.is_shown(*ghost) && !ghost->is_approach();
    });
    return first != all.end() ? *first : nullptr;
}

struct ShownFight {
    const Stage* stage = nullptr;
    const State* state = nullptr;
};

/// That of the paused game or of the playhead. At tick 0 there is none: things are as they were
/// placed.
ShownFight fight_on_canvas(Ui& ui) {
    Editor& editor = *ui.editor;
    if (editor.playtest.has_game()) {
        const Game& game = editor.playtest.screen().game();
        return game.area().id == editor.workspace.area().id && has_combat(game.stage())
                   ? ShownFight{&game.stage(), &game.state()}
                   : ShownFight{};
    }
    if (editor.playhead.tick() == 0) {
        return {};
    }
    const std::size_t wave = editor.tools.chosen_squad(editor.workspace).value_or(SquadKey{}).wave;
    FightPreview& fight_preview = editor.fight_preview;
    fight_preview.follow(editor.workspace, editor.ghosts, watched_ghost(ui),
                         static_cast<int>(wave));
    return fight_preview
               ? ShownFight{&fight_preview.stage(), &fight_preview.at(editor.playhead.tick())}
               : ShownFight{};
}

/// Pickups and reactive platforms follow the paused game, or else the ghost that is being watched.
Showing showing_of_run(const Ui& ui) {
    const Editor& editor = *ui.editor;
    const int tick = editor.playhead.tick();
    if (editor.playtest.has_game()) {
        return showing_of(editor.playtest.screen().game().attempt().trace, tick);
    }
    const std::shared_ptr<const Ghost> ghost = watched_ghost(ui);
    return ghost ? showing_of(ghost->trace, tick) : Showing{tick};
}

void draw_area_at_playhead(DrawList& list, Ui& ui, const Area& area) {
    const auto [stage, state] = fight_on_canvas(ui);
    Showing showing = showing_of_run(ui);
    if (state != nullptr) {
        showing.shows_foes = false;
        showing.spent_at = showing_of(*stage, *state).spent_at;
    }
    draw_area(list, ui.painter, ui.workspace().project(), area, showing);
    if (state != nullptr) {
        draw_fight(list, *stage, *state);
    }
}

/// A mask is seen while it is chosen in the list of layers, or a brush for it is over the canvas.
void draw_mask_in_hand(DrawList& list, Ui& ui, bool is_hovered) {
    const Toolbox& tools = ui.editor->tools;
    const Area& area = ui.workspace().area();
    const bool is_painting = paints(tools.tool) && (is_hovered || tools.gesture() != nullptr);
    const Layer* chosen = find_layer(area, is_painting ? tools.brush.layer : ui.panes.layer);
    if (chosen != nullptr && chosen->is_mask() && chosen->visible) {
        Layer shown = *chosen;
        shown.opacity = 0.35;
        draw_layer(list, ui.painter, ui.workspace().project(), area, shown);
    }
}

void draw_tool_preview(DrawList& list, Ui& ui, const Pointer& hover) {
    const Toolbox& tools = ui.editor->tools;
    const Workspace& workspace = ui.workspace();
    const Color faint = white.faded(preview_opacity);
    if (ui.panes.canvas.next_click) {
        const Vec2 feet = to_real(asked_place(ui, *ui.panes.canvas.next_click, hover.at));
        workspace.area().settings.moveset == Moveset::fly
            ? draw_ship(list, ship_middle(workspace.project(), feet), 0, faint)
            : draw_hero(list, workspace.project(), feet, {}, 0, faint);
    } else if (handle_under(tools.handles(workspace, hover.reach), hover)) {
        return;
    } else if (tools.tool == Tool::place) {
        const Entity entity =
            placement(workspace.area(), tools.entity, hover.at, tools.snapping != hover.keys.ctrl);
        draw_entity(list, ui.painter, workspace.project(), entity, {}, faint);
    } else if (paints(tools.tool) && tools.tool != Tool::eraser && !hover.keys.alt &&
               tools.paint_obstacle(workspace.area()).empty()) {
        draw_brush_preview(list, ui, hover.at);
    }
}

/// The selected entity, faintly, at each key of its path.
void draw_onion_skins(DrawList& list, Ui& ui) {
    const Entity* selected = ui.workspace().only_selected();
    if (selected == nullptr || !moves(*selected)) {
        return;
    }
    Entity skin = *selected;
    *path_of(skin) = {};
    for (const PathKey& key : path_of(*selected)->keys) {
        skin.position = selected->position + key.offset;
        draw_entity(list, ui.painter, ui.workspace().project(), skin, {}, white.faded(0.35));
    }
}

void draw_ghost_traces(DrawList& list, Ui& ui) {
    const Ghosts& ghosts = ui.editor->ghosts;
    std::vector<const Ghost*> shown;
    for (const auto& ghost : ghosts.all()) {
        // A chosen wave is rehearsed alone, unless a ghost is selected too.
        if (ghosts.is_shown(*ghost) &&
            (ghosts.selected || !ui.editor->tools.chosen_squad(ui.workspace()))) {
            shown.push_back(ghost.get());
        }
    }
    std::ranges::stable_sort(shown, {}, [&](const Ghost* ghost) {
        return std::pair(!ghosts.is_faint(*ghost), ghost->key == ghosts.selected);
    });
    for (const Ghost* ghost : shown) {
        draw_trace(list, ui.painter, ghost->trace,
                   {.scale = ui_scale(),
                    .dotted = ghost->key.kind == GhostKind::casual,
                    .faint = ghosts.is_faint(*ghost) || ui.view.guide != 0});
    }
    const int tick = ui.editor->playhead.tick();
    for (const Ghost* ghost : shown) {
        if (tick > 0) {
            draw_ghost(list, ui.painter, ui.workspace().project(), ghost->trace, tick,
                       ghosts.is_faint(*ghost) ? 0.3 : 0.85,
                       ui.workspace().area().settings.moveset);
        }
    }
}

} // namespace

DrawList level_scene(Ui& ui, const View& view, const std::optional<Pointer>& hover) {
    DrawList list(view);
    list.fill(view.visible().grown(1), theme::canvas);
    draw_area_at_playhead(list, ui, area_to_show(ui, hover));
    draw_wave_skins(list, ui);
    draw_mask_in_hand(list, ui, hover.has_value());
    draw_reach_map(list, ui);
    draw_traps(list, ui);
    draw_onion_skins(list, ui);
    if (hover) {
        draw_tool_preview(list, ui, *hover);
    }
    if (ui.view.ghosts) {
        draw_ghost_traces(list, ui);
    }
    if (hover) {
        draw_jump_guide(list, ui, *hover);
    }
    draw_paused_game(list, ui);
    return list;
}

} // namespace ghostline

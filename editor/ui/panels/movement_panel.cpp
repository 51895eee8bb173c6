// The moveset, its tuning and the loadouts, for the whole project or for one area, and what they
// come to: the jump, drawn, and the gaps and ledges that it clears.
#include "base/text.h"
#include "document/field_edits.h"
#include "document/movement_edits.h"
#include "fights/fights.h"
#include "panels/panels.h"
#include "panels/tuning_view.h"
#include "stepping/measures.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

std::string in_tiles(double pixels, int cell) {
    return fmt::format("{:.1f}", pixels / cell);
}

void draw_feat_row(const std::array<std::string, 3>& cells, Color color, const std::string& tip) {
    const RectF row = reserve(free_width(), px(18));
    const double column = px(52);
    ink::fitted_text({row.x, row.y, row.width - 2 * column, row.height}, cells[0], color,
                     fonts().small);
    for (const int index : {1, 2}) {
        const double width = ink::measure(cells[index], fonts().small).x;
        ink::fitted_text(
            {row.right() - (2 - index) * column - width - 1, row.y, width + 1, row.height},
            cells[index], color, fonts().small);
    }
    record_text(join({cells.begin(), cells.end()}, " "), row);
    if (ImGui::IsItemHovered()) {
        tooltip([&] { text(tip); });
    }
}

void draw_jump(const Tuning& tuning, Moveset moveset, int cell) {
    const JumpArcs arcs = jump_arcs(tuning, moveset);
    const RectF box = reserve(free_width(), px(112));
    const RectF plot{box.x + px(12), box.y + px(24), box.width - px(24), box.height - px(32)};
    const double reach = arcs.full.samples.back().feet.x;
    const double zoom = std::min(plot.width / std::max(reach, 1.0),
                                 plot.height / std::max(apex_of(arcs.full), 1.0));
    const Vec2 start{plot.centre().x - reach * zoom / 2, plot.bottom()};
    ink::fill(box, theme::canvas, px(theme::rounding));
    const double pitch = cell * zoom;
    for (double x = start.x - std::floor((start.x - box.x) / pitch) * pitch;
         pitch > 3 && x < box.right(); x += pitch) {
        ink::fill({std::floor(x), plot.y, 1, plot.height}, theme::control);
    }
    for (double y = start.y; pitch > 3 && y >= plot.y - 1; y -= pitch) {
        ink::fill({box.x, std::floor(y), box.width, 1},
                  y == start.y ? theme::pressed : theme::control);
    }
    for (const Trace* arc : {&arcs.tap, &arcs.full}) {
        std::vector<Vec2> points;
        std::ranges::transform(arc->samples, std::back_inserter(points),
                               [&](const Sample& sample) { return start + sample.feet * zoom; });
        ink::polyline(points, arc == &arcs.full ? theme::accent : theme::quiet, px(2));
    }
    const std::string caption =
        fmt::format("{:.0f} to {:.0f} px high, {} tiles far, {}", apex_of(arcs.tap),
                    apex_of(arcs.full), in_tiles(reach, cell), format_seconds(arcs.full.ticks()));
    ink::fitted_text({box.x + px(8), box.y + px(2), box.width - px(16), px(20)}, caption,
                     theme::text, fonts().small);
    record_text(caption, box);
}

void draw_feats(RouteFinder& finder, const Tuning& tuning, Moveset moveset, int cell) {
    const Latest<std::vector<JumpLimits>> jump_limits = finder.jump_limits(tuning, moveset);
    draw_feat_row({"In tiles, with perfect timing", "Gap", "Ledge"}, theme::quiet,
                  "The widest gap and the highest ledge, measured by playing");
    if (!jump_limits) {
        hint("Measuring…");
        return;
    }
    for (const JumpLimits& each : *jump_limits) {
        std::vector<std::string> names;
        for (const Ability ability : values_of<Ability>()) {
            if (each.abilities.has(ability) &&
                (ability != Ability::jump || each.abilities == Abilities{Ability::jump})) {
                names.push_back(lowercase(ability_label(ability, moveset)));
            }
        }
        const std::string name = label_of(join(names, ", "));
        const std::string_view more = each.is_complete ? "" : "+";
        draw_feat_row(
            {name, fmt::format("{}{}", in_tiles(each.widest_gap, cell), more),
             each.highest_ledge ? fmt::format("{}{}", in_tiles(*each.highest_ledge, cell), more)
                                : "Any"},
            theme::text.faded(jump_limits.is_stale ? 0.4 : 1),
            fmt::format("{}: a gap of {} px, and {}", name, each.widest_gap,
                        each.highest_ledge ? fmt::format("a ledge of {} px", *each.highest_ledge)
                                           : "any wall can be climbed"));
    }
}

void draw_moveset(Workspace& workspace, const MovementPanelState& state, const Project& project,
                  const Area& area) {
    Moveset moveset = area.settings.moveset;
    if (!inspect_value(
            {project,
             "Moveset",
             {.help = "How the hero moves. Abilities that you added or took away stay so"},
             property("Moveset")},
            moveset)) {
        return;
    }
    if (state.tunes_area_only) {
        set_moveset(workspace, area.id, moveset);
    } else {
        set_project_moveset(workspace, moveset);
    }
}

void draw_loadout(Workspace& workspace, const Project& project, const Loadout& loadout,
                  Moveset moveset) {
    const IdScope id_scope(loadout.id);
    Loadout edited = loadout;
    bool changed =
        text_field("Name", edited.name, {"What it is called in lists"}, property("Name", 1));
    if (corner_button("Delete", icon::remove, {"Delete this loadout"})) {
        delete_loadout(workspace, loadout.id);
        return;
    }
    changed |= inspect_abilities(edited.upgrades.abilities, moveset, "Added to those of the area",
                                 property("Abilities"));
    changed |=
        inspect_value({project, "Jump height", jump_height_field(&Upgrades::jump_height).info,
                       property("Jump height")},
                      edited.upgrades.jump_height);
    if (changed) {
        change_loadout(workspace, edited);
    }
    space(8);
}

void draw_loadouts(Workspace& workspace, const Project& project, Moveset moveset) {
    const Scope scope("Loadouts");
    if (project.loadouts.empty()) {
        hint("A loadout is a named set of upgrades to play and check with. The matrix tries each "
             "of them.");
    }
    for (const Shared<Loadout>& loadout : project.loadouts) {
        draw_loadout(workspace, project, *loadout, moveset);
    }
    if (button("New loadout", {"Add a set of upgrades"}, {.icon = icon::add, .width = -1})) {
        add_loadout(workspace);
    }
}

} // namespace

void draw_movement_panel(Workspace& workspace, RouteFinder& finder, MovementPanelState& state,
                         Id area_id) {
    const Project project = workspace.project();
    const Area& area = **find_area(project, area_id);

    static const std::array<Choice, 2> targets{
        {{"Whole project", "Changes apply to every area"},
         {"This area", "Changes apply to this area alone, and are marked •"}}};
    segmented(targets, state.tunes_area_only);

    const Tuning tuning = tuning_of(project, area);
    draw_moveset(workspace, state, project, area);
    if (!flies(area.settings.moveset)) {
        draw_jump(tuning, area.settings.moveset, cell_size(area));
        if (folding_heading("Gaps and ledges", false)) {
            draw_feats(finder, tuning, area.settings.moveset, cell_size(area));
        }
    }
    if (folding_heading("Loadouts", false)) {
        draw_loadouts(workspace, project, area.settings.moveset);
    }
    draw_tuning(workspace, state, project, area);
}

} // namespace ghostline

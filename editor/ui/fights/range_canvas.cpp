// The live preview of the open enemy or weapon, and its controls.
#include "base/text.h"
#include "enemies/definitions.h"
#include "fights/fights.h"
#include "view/fight_view.h"
#include "widgets/canvas_frame.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// About what a player sees.
constexpr Rect range_bounds{-200, -110, 400, 280};

void bar_label(std::string_view words) {
    ImGui::SameLine(0, px(14));
    ImGui::AlignTextToFramePadding();
    text(words, theme::quiet);
    ImGui::SameLine(0, px(6));
}

DrawList range_scene(Painter& painter, const Project& project, const FiringRange& range,
                     const EnemyType* type, const View& view) {
    const WeaponPreview* preview = range.preview();
    DrawList list = blank_canvas(view);
    list.fill(to_real(range_bounds), AreaSettings{}.background);
    if (type != nullptr) {
        const int facing = range.heading == 90 ? 0 : std::abs(range.heading) < 90 ? 1 : -1;
        draw_enemy(list, project, *type, {}, facing, rounded(ImGui::GetTime() * ticks_per_second));
    } else if (preview != nullptr) {
        draw_turret(list, painter, project, {}, range.heading);
    }
    if (preview != nullptr) {
        draw_bullets(list, painter, project, preview->bullets(), preview->arsenal(),
                     preview->tick());
    }
    return list;
}

void draw_target(const CanvasFrame& canvas, const FiringRange& range) {
    const Vec2 at = canvas.to_window(range.target());
    ink::ring(at, px(11), theme::accent, px(2));
    ink::disc(at, px(3), theme::accent);
    record_text("Target", RectF::between(at, at).grown(px(11)));

    const WeaponPreview& preview = *range.preview();
    const std::string tally =
        fmt::format("{}   ·   {} in the air, of at most {}   ·   {}",
                    format_seconds(preview.tick()), counted(preview.bullets().size(), "bullet"),
                    limits::bullets, counted(preview.hits(), "hit"));
    ink::text(canvas.rect.origin() + Vec2{px(12), px(8)}, tally, theme::quiet, fonts().small);
    record_text(tally, canvas.rect);
}

} // namespace

void draw_range_bar(const Workspace& workspace, EnemyEditor& editor) {
    FiringRange& range = editor.range;
    const Disabled disabled(range.preview() == nullptr &&
                            find_enemy(workspace.project(), {editor.definition}) == nullptr);
    if (icon_button("Restart", icon::to_start, {"Start the pattern again"})) {
        range.restart();
    }
    ImGui::SameLine();
    if (icon_button("Pause", range.is_paused ? icon::play : icon::pause,
                    {"Hold the pattern still, or let it go on. Edits show either way"})) {
        range.is_paused = !range.is_paused;
    }
    bar_label("Health");
    share_slider("Health", range.health, {"The holder's health, which decides a boss's phase"},
                 px(150));
    bar_label("Target");
    static const std::array<Choice, 3> motions{{{"Still"}, {"To and fro"}, {"In a circle"}}};
    if (int motion = static_cast<int>(range.motion); dropdown(
            "Target", motions, motion, {"How the target moves. Drag it in the preview"}, px(116))) {
        range.motion = static_cast<TargetMotion>(motion);
    }
    bar_label("Heading");
    number_field("Heading", range.heading,
                 {.help = "The way the holder faces in this preview: 0 is right and 90 is down",
                  .unit = Unit::degrees,
                  .min = -180,
                  .max = 180},
                 px(60));
}

void draw_range_canvas(const Workspace& workspace, EnemyEditor& editor, Viewport& viewport,
                       Painter& painter) {
    FiringRange& range = editor.range;
    const Project& project = workspace.project();
    const EnemyType* type = find_enemy(project, {editor.definition});
    range.advance(project,
                  type != nullptr ? weapon_at(project, *type, range.health)
                                  : find_weapon(project, {editor.definition}),
                  frame_input().seconds);

    const CanvasFrame canvas = navigate(viewport, range_bounds);
    if (ImGui::IsItemActive() && !canvas.is_panning && range.preview() != nullptr) {
        range.drag_target(canvas.to_world(mouse_position()));
    }
    show_scene(range_scene(painter, workspace.project(), range, type, canvas.view),
               canvas.rect.origin());
    draw_grid(canvas, range_bounds, {16, 16}, white.faded(0.035));
    if (type != nullptr) {
        ink::outline(canvas.to_window(type->box().moved({0, type->size.height / 2})),
                     theme::text.faded(0.3));
    }
    if (range.preview() != nullptr) {
        draw_target(canvas, range);
    } else {
        ink::centred_text(canvas.to_window(Vec2{0, 64}),
                          type != nullptr ? "It fires nothing. Place it, and the timeline shows "
                                            "how it moves."
                                          : "An enemy or a weapon is shown here as you edit it.",
                          theme::quiet);
    }
}

} // namespace ghostline

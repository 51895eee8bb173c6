#include "panels/timeline.h"

#include "panels/ghost_row.h"
#include "panels/panels.h"
#include "shell/play_actions.h"
#include "shell/timeline_actions.h"
#include "widgets/icons.h"
#include "widgets/imgui_version.h"
#include "widgets/ink.h"
#include "widgets/panes.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr float names_width = 210;
constexpr double shortest_span = 20;

void scrub_with_last_item(Ui& ui, const TimeScale& scale) {
    if (ImGui::IsItemActive()) {
        ui.editor->playhead.go_to(
            rounded(std::min(scale.tick_at(ImGui::GetMousePos().x), scale.first + scale.length)));
    }
}

/// Over the ruler, or with Ctrl, the wheel zooms. Sideways, or with Shift, it pans.
void zoom_timeline(Ui& ui, const TimeScale& scale, bool is_over_ruler) {
    const ImGuiIO& io = ImGui::GetIO();
    TimelineState& state = ui.panes.timeline;
    const double sideways = io.MouseWheelH + (io.KeyShift ? io.MouseWheel : 0);
    if (sideways != 0) {
        state.length = scale.length;
        state.first = std::max(0.0, scale.first - sideways * scale.length / 10);
    } else if (io.MouseWheel != 0 && (is_over_ruler || io.KeyCtrl)) {
        const double held = scale.tick_at(io.MousePos.x);
        state.length = std::clamp<double>(scale.length * std::pow(0.8, io.MouseWheel),
                                          shortest_span, limits::route_ticks);
        state.first = std::max(0.0, held - (held - scale.first) * *state.length / scale.length);
    }
}

void draw_transport(Ui& ui) {
    const Playhead& playhead = ui.editor->playhead;
    action_icon(ui, "timeline_start");
    ImGui::SameLine();
    const Action& run = ui.actions["run_timeline"];
    if (icon_button(run.label, playhead.is_running() ? icon::pause : icon::play,
                    {run.label, shown_shortcut(run)}, playhead.is_running())) {
        trigger(ui, run.id);
    }
    ImGui::SameLine();
    TimelineState& state = ui.panes.timeline;
    if (icon_button("Fit", icon::fit,
                    {"Show the whole timeline. The wheel over the ruler zooms it"})) {
        state = {};
    }
    ImGui::SameLine(0, px(8));
    ImGui::AlignTextToFramePadding();
    text(format_seconds(playhead.tick()));
    ImGui::SameLine(0, px(6));
    ink::fitted_text({ImGui::GetCursorScreenPos().x, item_rect().y + 1, px(70), item_rect().height},
                     fmt::format("tick {}", playhead.tick()), theme::quiet, fonts().small);
}

void draw_ruler(Ui& ui, const TimeScale& scale) {
    ImGui::SetCursorScreenPos(
        {static_cast<float>(scale.left) - px(8), ImGui::GetCursorScreenPos().y});
    ImGui::InvisibleButton("ruler",
                           {static_cast<float>(scale.width) + px(16), ImGui::GetFrameHeight()});
    finish_control("Ruler", {"Drag to scrub platforms and ghosts. The wheel zooms"});
    scrub_with_last_item(ui, scale);
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows)) {
        zoom_timeline(ui, scale, ImGui::IsItemHovered());
    }

    constexpr std::array steps{6, 15, 30, 60, 120, 300, 600, 1800, 3600, 18'000, 36'000};
    const auto* roomy = std::ranges::find_if(
        steps, [&](int step) { return step * scale.width / scale.length > px(56); });
    const int step = roomy != steps.end() ? *roomy : steps.back();
    const RectF ruler = item_rect();
    for (int tick = step * static_cast<int>(std::ceil(scale.first / step));
         tick <= scale.first + scale.length; tick += step) {
        const double x = std::round(scale.x_of(tick));
        ink::fill({x, ruler.y + px(8), 1, ruler.height - px(8)}, theme::hovered);
        ink::text({x + px(4), ruler.y + px(5)}, fmt::format("{:g} s", to_seconds(tick)),
                  theme::quiet, fonts().small);
    }
}

/// Draws a row's name and its empty track, which scrubs. True if the name was clicked.
bool begin_track(Ui& ui, const TimeScale& scale, std::string_view name, Tip tip, RowLook look,
                 const std::function<void(const RectF&)>& draw) {
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    const double height = ImGui::GetFrameHeight();
    if (!ImGui::IsRectVisible({1, static_cast<float>(height)})) {
        ImGui::Dummy({1, static_cast<float>(height)});
        return false;
    }
    look.width = px(names_width - 14);
    const bool clicked = list_row(name, tip, look);
    const Scope scope(name);
    ImGui::SetCursorScreenPos(to_imgui(Vec2{scale.left - px(8), corner.y}));
    backdrop_button("track", to_imgui(Vec2{scale.width + px(16), height}));
    const RectF track = item_rect();
    record_text("Track", track);
    scrub_with_last_item(ui, scale);
    ink::fill({track.x, track.y + 1, track.width, track.height - 2}, theme::canvas, px(3));
    ImGui::PushClipRect(to_imgui(track.origin()), to_imgui(track.end()), true);
    draw(track);
    ImGui::PopClipRect();
    ImGui::SetCursorScreenPos(to_imgui(corner));
    ImGui::Dummy({1, static_cast<float>(height)});
    return clicked;
}

/// A patrol takes only the places of its keys, and not their times.
bool sets_its_own_pace(const Project& project, const Entity& entity) {
    const auto* enemy = std::get_if<Enemy>(&entity.kind);
    const EnemyType* type = enemy != nullptr ? find_enemy(project, enemy->type) : nullptr;
    return type != nullptr && type->movement.kind != MovementKind::path;
}

/// Returns how many there are.
int draw_entity_tracks(Ui& ui, const TimeScale& scale, bool selected_ones) {
    Workspace& workspace = ui.workspace();
    const Shared<std::vector<Entity>> entities = workspace.area().entities;
    int count = 0;
    for (const Entity& entity : *entities) {
        const bool is_selected = workspace.is_selected(entity.id);
        const bool has_track = moves(entity) || (path_of(entity) != nullptr && is_selected &&
                                                 workspace.selection().size() == 1);
        if (!has_track || is_selected != selected_ones ||
            sets_its_own_pace(workspace.project(), entity)) {
            continue;
        }
        ++count;
        const IdScope id_scope(entity.id);
        // Its cell tells it from the others, and no other entity's coming or going changes that.
        const Point cell = floor_div(entity.position, cell_size(workspace.area()));
        const std::string name =
            fmt::format("{} at {}, {}", label_of(kind_of(entity.kind)), cell.x, cell.y);
        if (begin_track(ui, scale, name, {"Select it. The numbers are the cell where it rests"},
                        {.icon = icon::path, .is_selected = is_selected},
                        [&](const RectF& track) { draw_path_track(ui, scale, track, entity); })) {
            ui.deferred.emplace_back([id = entity.id](Ui& later) {
                later.workspace().select({id});
                later.editor->tools.tool = Tool::select;
                later.panes.tab = SideTab::inspector;
            });
        }
    }
    return count;
}

int draw_ghost_tracks(Ui& ui, const TimeScale& scale) {
    const Ghosts& ghosts = ui.editor->ghosts;
    int count = 0;
    for (const auto& ghost : std::vector(ghosts.all())) {
        if (!ghosts.is_shown(*ghost) || ghosts.is_faint(*ghost)) {
            continue;
        }
        ++count;
        const IdScope id_scope(ghost->key.id);
        const std::string time = ghost->search == Outcome::needs_fight ? "a fight"
                                 : ghost->is_approach()
                                     ? (ghost->is_provisional ? "searching" : "no route")
                                 : ghost->breaks_at ? "breaks"
                                                    : format_seconds(ghost->trace.ticks());
        const RowLook look{icon::ghost, outcome_color(*ghost), time, outcome_color(*ghost),
                           ghost->key == ghosts.selected};
        if (begin_track(ui, scale, ghost->name, {"Select this ghost, to watch, race or keep it"},
                        look,
                        [&](const RectF& track) { draw_ghost_track(ui, scale, track, *ghost); })) {
            toggle_ghost(ui, *ghost);
        }
    }
    return count;
}

void draw_playhead_line(const Ui& ui, const TimeScale& scale) {
    const double x = std::round(scale.x_of(ui.editor->playhead.tick()));
    if (x >= scale.left - 1 && x <= scale.left + scale.width + 1) {
        ink::fill({x - 1, ImGui::GetWindowPos().y, px(2), ImGui::GetWindowHeight()}, theme::accent);
    }
}

} // namespace

void draw_timeline(Ui& ui) {
    TimelineState& state = ui.panes.timeline;
    if (!ImGui::IsAnyItemActive()) {
        state.fitted_length = std::max(
            {3.0 * ticks_per_second, 1.08 * timeline_extent(ui), 1.0 * ui.editor->playhead.tick()});
    }
    const double left = ImGui::GetCursorScreenPos().x + px(names_width);
    const double width = ImGui::GetContentRegionAvail().x - px(names_width) - px(20);
    const TimeScale scale{left, std::max(1.0, width), state.first,
                          state.length.value_or(state.fitted_length)};

    draw_transport(ui);
    draw_ruler(ui, scale);
    const RectF ruler = item_rect();
    const double x = std::round(scale.x_of(ui.editor->playhead.tick()));
    if (x >= ruler.x && x <= ruler.right()) {
        ink::fill({x - 1, ruler.y + px(12), px(2), ruler.height - px(8)}, theme::accent);
        ink::disc({x, ruler.bottom() - px(4)}, px(4), theme::accent);
    }
    scrolling("tracks", 0, [&] {
        const TightRows tight;
        int tracks = draw_entity_tracks(ui, scale, true);
        tracks += draw_ghost_tracks(ui, scale);
        tracks += draw_entity_tracks(ui, scale, false);
        if (tracks == 0) {
            space(8);
            hint("Moving platforms and ghosts appear here. Place a platform and drag the + beside "
                 "it, or press F5 and play.");
        } else {
            draw_playhead_line(ui, scale);
        }
    });
}

} // namespace ghostline

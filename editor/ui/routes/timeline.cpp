#include "routes/timeline.h"

#include "devices/kinds.h"
#include "document/entity_types.h"
#include "document/field_values.h"
#include "routes/routes.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/imgui_version.h"
#include "widgets/ink.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr float names_width = 240;
constexpr double shortest_span = 20;

void scrub_with_last_item(Playhead& playhead, const TimeScale& scale) {
    if (ImGui::IsItemActive()) {
        playhead.go_to(
            rounded(std::min(scale.tick_at(ImGui::GetMousePos().x), scale.first + scale.length)));
    }
}

/// Over the ruler, or with Ctrl, the wheel zooms. Sideways, or with Shift, it pans.
void zoom_timeline(TimelineState& state, const TimeScale& scale, bool is_over_ruler) {
    const ImGuiIO& io = ImGui::GetIO();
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

void draw_beat_button(const Timeline& timeline) {
    TimelineState& state = timeline.state;
    const bool opens = icon_button(
        "Beats", icon::beat, {"A grid of beats that keys and bars snap to"}, state.shows_beats);
    state.shows_beats = state.shows_beats || opens;
    // Above the button, where it hides no track.
    ImGui::SetNextWindowPos(to_imgui(item_rect().origin() - Vec2{0, px(4)}), ImGuiCond_Always,
                            {0, 1});
    ImGui::SetNextWindowSize({px(290), 0});
    popup_menu("Beat grid", opens, [&] {
        checkbox("Show beats", state.shows_beats,
                 {"Keys and bars snap to them. Ctrl switches that",
                  timeline.commands.shortcut("beat_grid")});
        number_field("Beat", state.beat_ticks,
                     {.help = "The time from one beat to the next",
                      .unit = Unit::duration,
                      .min = 2,
                      .max = 10 * ticks_per_second},
                     property("Beat"));
        hint(fmt::format("{:.4g} beats a minute", 60.0 * ticks_per_second / state.beat_ticks));
        action_button(timeline.commands, "fit_cycles", -1);
    });
}

/// Every fourth is stronger, and where they would crowd only those are drawn.
void draw_beats(const TimelineState& state, const TimeScale& scale, const RectF& track) {
    const int bar = 4 * state.beat_ticks;
    const int step = state.beat_ticks * scale.width / scale.length > px(6) ? state.beat_ticks : bar;
    if (!state.shows_beats || step * scale.width / scale.length <= px(6)) {
        return;
    }
    for (int tick = step * static_cast<int>(scale.first / step); tick <= scale.first + scale.length;
         tick += step) {
        ink::fill({std::round(scale.x_of(tick)), track.y, 1, track.height},
                  theme::text.faded(tick % bar == 0 ? 0.35 : 0.13));
    }
}

void draw_transport(const Timeline& timeline) {
    action_icon(timeline.commands, "timeline_start");
    ImGui::SameLine();
    const Action& run = timeline.commands.actions["run_timeline"];
    if (icon_button(run.label, timeline.playhead.is_running() ? icon::pause : icon::play,
                    {run.label, shown_shortcut(run)}, timeline.playhead.is_running())) {
        timeline.commands.trigger(run.id);
    }
    ImGui::SameLine();
    if (icon_button("Fit", icon::fit,
                    {"Show the whole timeline. The wheel over the ruler zooms it"})) {
        timeline.state.first = 0;
        timeline.state.length.reset();
    }
    ImGui::SameLine();
    draw_beat_button(timeline);
    ImGui::SameLine(0, px(8));
    ImGui::AlignTextToFramePadding();
    text(format_seconds(timeline.playhead.tick()));
    ImGui::SameLine(0, px(6));
    ink::fitted_text({ImGui::GetCursorScreenPos().x, item_rect().y + 1, px(70), item_rect().height},
                     fmt::format("tick {}", timeline.playhead.tick()), theme::quiet, fonts().small);
}

void draw_ruler(Playhead& playhead, TimelineState& state, const TimeScale& scale) {
    ImGui::SetCursorScreenPos(
        {static_cast<float>(scale.left) - px(8), ImGui::GetCursorScreenPos().y});
    ImGui::InvisibleButton("ruler", {static_cast<float>(scale.width) + px(16), row_height()});
    finish_control("Ruler", {"Drag to scrub platforms and ghosts. The wheel zooms"});
    scrub_with_last_item(playhead, scale);
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows)) {
        zoom_timeline(state, scale, ImGui::IsItemHovered());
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
bool begin_track(const Timeline& timeline, const TimeScale& scale, std::string_view name, Tip tip,
                 RowLook look, const std::function<void(const RectF&)>& draw) {
    const Vec2 corner = next_corner();
    const double height = row_height();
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
    scrub_with_last_item(timeline.playhead, scale);
    ink::fill({track.x, track.y + 1, track.width, track.height - 2}, theme::canvas, px(3));
    ImGui::PushClipRect(to_imgui(track.origin()), to_imgui(track.end()), true);
    draw_beats(timeline.state, scale, track);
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

void draw_entity_track(const Timeline& timeline, const TimeScale& scale, const Entity& entity,
                       std::string_view icon, const std::function<void(const RectF&)>& draw) {
    const IdScope id_scope(entity.id);
    // With no name, its cell tells it from the others, and no other entity's coming or going
    // changes that.
    const std::string name =
        title_of(timeline.workspace.project(), timeline.workspace.area(), entity);
    if (begin_track(timeline, scale, name, {"Select it. The numbers are the cell where it rests"},
                    {.icon = icon, .is_selected = timeline.workspace.is_selected(entity.id)},
                    draw)) {
        timeline.commands.later([timeline, id = entity.id] { timeline.navigator.inspect(id); });
    }
}

/// Returns how many there are.
int draw_entity_tracks(const Timeline& timeline, const TimeScale& scale, bool selected_ones) {
    const Project project = timeline.workspace.project();
    const Shared<std::vector<Entity>> entities = timeline.workspace.area().entities;
    int count = 0;
    for (const Entity& entity : *entities) {
        const bool is_selected = timeline.workspace.is_selected(entity.id);
        if (is_selected != selected_ones) {
            continue;
        }
        const std::optional<Entity> actor = acted_by(project, entity);
        const Schedule* schedule = schedule_of(actor ? *actor : entity);
        const bool is_timed = schedule != nullptr && schedule->is_timed;
        if (is_timed) {
            ++count;
            const Scope scope("Schedule");
            draw_entity_track(timeline, scale, entity, icon::clock, [&](const RectF& track) {
                draw_schedule_track(timeline, scale, track, entity.id, *schedule);
            });
        }
        const bool offers_path =
            !is_timed && is_selected && timeline.workspace.selection().size() == 1;
        if ((moves(entity) || offers_path) && can_move(project, entity) &&
            !sets_its_own_pace(project, entity)) {
            ++count;
            draw_entity_track(timeline, scale, entity, icon::path, [&](const RectF& track) {
                draw_path_track(timeline, scale, track, entity);
            });
        }
    }
    return count;
}

int draw_ghost_tracks(const Timeline& timeline, const TimeScale& scale) {
    int count = 0;
    for (const auto& ghost : std::vector(timeline.ghosts.all())) {
        if (!timeline.ghosts.is_shown(*ghost) || timeline.ghosts.is_faint(*ghost)) {
            continue;
        }
        ++count;
        const IdScope id_scope(ghost->key.id);
        const std::string time = ghost->search == Outcome::needs_fight ? "a fight"
                                 : ghost->is_approach()
                                     ? (ghost->is_provisional ? "searching" : "no route")
                                 : ghost->breaks_at ? "breaks"
                                                    : format_seconds(ghost->trace.ticks());
        const std::string detail = time + (timeline.ghosts.rests_on_guesses(*ghost) ? "?" : "");
        const Color color = outcome_color(timeline.ghosts, *ghost);
        const RowLook look{icon::ghost, color, detail, color,
                           ghost->key == timeline.ghosts.selected};
        if (begin_track(
                timeline, scale, ghost->name, {"Select this ghost, to watch, race or keep it"},
                look, [&](const RectF& track) {
                    draw_ghost_track(timeline.ghosts, timeline.painter, scale, track, *ghost);
                })) {
            timeline.navigator.toggle_ghost(*ghost);
        }
    }
    return count;
}

void draw_playhead_line(const Playhead& playhead, const TimeScale& scale) {
    const double x = std::round(scale.x_of(playhead.tick()));
    if (x >= scale.left - 1 && x <= scale.left + scale.width + 1) {
        ink::fill({x - 1, ImGui::GetWindowPos().y, px(2), ImGui::GetWindowHeight()}, theme::accent);
    }
}

} // namespace

void draw_timeline(const Timeline& timeline) {
    if (!ImGui::IsAnyItemActive()) {
        timeline.state.fitted_length = std::max(
            {3.0 * ticks_per_second, 1.08 * timeline_extent(timeline.workspace, timeline.ghosts),
             1.0 * timeline.playhead.tick()});
    }
    const double left = ImGui::GetCursorScreenPos().x + px(names_width);
    const double width = free_width() - px(names_width) - px(20);
    const TimeScale scale{left, std::max(1.0, width), timeline.state.first,
                          timeline.state.length.value_or(timeline.state.fitted_length)};

    draw_transport(timeline);
    draw_ruler(timeline.playhead, timeline.state, scale);
    const RectF ruler = item_rect();
    const double x = std::round(scale.x_of(timeline.playhead.tick()));
    if (x >= ruler.x && x <= ruler.right()) {
        ink::fill({x - 1, ruler.y + px(12), px(2), ruler.height - px(8)}, theme::accent);
        ink::disc({x, ruler.bottom() - px(4)}, px(4), theme::accent);
    }
    scrolling("tracks", 0, [&] {
        const TightRows tight;
        int tracks = draw_entity_tracks(timeline, scale, true);
        tracks += draw_ghost_tracks(timeline, scale);
        tracks += draw_entity_tracks(timeline, scale, false);
        if (tracks == 0) {
            space(8);
            hint("Paths, schedules and ghosts appear here. Place a platform and drag the + beside "
                 "it, or press F5 and play.");
        } else {
            draw_playhead_line(timeline.playhead, scale);
        }
    });
}

int timeline_extent(const Workspace& workspace, const Ghosts& ghosts) {
    constexpr int fight_preview = 12 * ticks_per_second;
    const Arena& arena = ghosts.stage().arena;
    int extent = arena.spawns.empty() && arena.waves.empty() ? 0 : fight_preview;
    for (const Entity& entity : *workspace.area().entities) {
        extent = std::max(extent, moves(entity) ? cycle_ticks(*path_of(entity)) : 0);
    }
    for_each_actor(workspace.project(), workspace.area(), [&](const Entity& actor, const Box&) {
        const Schedule* schedule = schedule_of(actor);
        extent = std::max(
            extent, schedule != nullptr && schedule->is_timed ? 2 * schedule->cycle_ticks() : 0);
    });
    for (const auto& ghost : ghosts.all()) {
        extent = std::max(extent, ghosts.is_shown(*ghost) ? ghost->trace.ticks() : 0);
    }
    if (const AreaReport* tested = ghosts.testers.shown_in(workspace.area().id)) {
        // One tester who walked away from the keyboard should not stretch it.
        extent = std::max(extent, tested->usual_longest_ticks);
    }
    return extent;
}

} // namespace ghostline

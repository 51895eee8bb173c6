// The canvas's marks for doors, chance, paths and the chosen wave.
#include "canvas/level_canvas.h"
#include "document/path_edits.h"
#include "geometry/motion.h"
#include "rooms/staging.h"
#include "view/fight_view.h"
#include "widgets/ink.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr Color chance_color = rgb(0xd9a6ff);

void dashed_outline(const RectF& box, Color color) {
    const std::array corners{box.origin(), Vec2{box.right(), box.y}, box.end(),
                             Vec2{box.x, box.bottom()}};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2 way = corners[(index + 1) % corners.size()] - corners[index];
        const int dashes = std::clamp(rounded(length(way) / px(8)), 1, 200);
        for (int dash = 0; dash < dashes; ++dash) {
            ink::line(corners[index] + way * (1.0 * dash / dashes),
                      corners[index] + way * ((dash + 0.55) / dashes), color, px(1.4F));
        }
    }
}

RectF plate_of(Vec2 centre, const std::string& words) {
    const Vec2 half = ink::measure(words, fonts().small) / 2.0 + Vec2{px(4), px(1)};
    return RectF::between(centre - half, centre + half);
}

/// Moves up from the tags that are in `taken`, as those of a row of coins would hide each other.
void draw_tag_in_the_clear(Vec2 centre, const std::string& words, std::vector<RectF>& taken) {
    constexpr std::size_t most_taken = 200;
    RectF plate = plate_of(centre, words);
    const auto is_hidden = [&](const RectF& other) { return other.overlaps(plate); };
    for (int rows = 0; rows < 3 && std::ranges::any_of(taken, is_hidden); ++rows) {
        plate.y -= plate.height + px(1);
    }
    if (taken.size() < most_taken) {
        taken.push_back(plate);
    }
    draw_tag(plate.centre(), words, chance_color);
}

void mark_variation(const CanvasFrame& canvas, const Entity& entity, std::vector<RectF>& tags) {
    const Variation& variation = entity.variation;
    const Rect box = bounds_of(entity);
    const RectF range = canvas.to_window(
        Rect::between(box.origin() - variation.jitter, box.end() + variation.jitter));
    if (variation.jitter != Point{}) {
        ink::fill(range, chance_color.faded(0.12));
        ink::outline(range, chance_color.faded(0.45));
    }
    if (variation.is_optional()) {
        dashed_outline(canvas.to_window(box).grown(px(2)), chance_color);
    }
    if (variation.is_optional() && canvas.view.zoom >= 0.7 * ui_scale()) {
        draw_tag_in_the_clear({range.centre().x, range.y - px(12)},
                              fmt::format("{:.0f}%{}", 100 * variation.chance,
                                          variation.group.empty() ? "" : " " + variation.group),
                              tags);
    }
}

void mark_door(const LevelView& level, const CanvasFrame& canvas, const Entity& door) {
    const Vec2 arrival = canvas.to_window(arrival_at(level.ghosts.stage(), door));
    const RectF box = canvas.to_window(bounds_of(door));
    const std::string name = door_name(level.workspace.area(), door.id);
    const Vec2 half = ink::measure(name, fonts().small) / 2.0 + Vec2{px(10), px(6)};
    // In the order of Side. Above or below the room, it would lie on the area's resize handle.
    const std::array places{Vec2{box.x - half.x, box.centre().y},
                            Vec2{box.right() + half.x, box.centre().y}, box.centre(), box.centre()};
    ink::outline(box, theme::accent.faded(0.6));
    draw_tag(places[static_cast<int>(std::get<Door>(door.kind).side)], name, theme::accent);
    ink::diamond(arrival, px(4), theme::accent.faded(0.8));
}

} // namespace

void draw_tag(Vec2 centre, const std::string& words, Color color) {
    const RectF plate = plate_of(centre, words);
    ink::fill(plate, theme::seam.faded(0.85), px(3));
    ink::centred_text(centre, words, color, fonts().small);
    record_text(words, plate);
}

void draw_room_marks(const LevelView& level, const CanvasFrame& canvas) {
    const RectF near = canvas.view.visible().grown(limits::jitter_pixels);
    std::vector<RectF> tags;
    for (const Entity& entity : *level.workspace.area().entities) {
        const bool is_door = std::holds_alternative<Door>(entity.kind);
        if ((!is_door && !entity.variation.varies()) ||
            !to_real(bounds_of(entity)).overlaps(near)) {
            continue;
        }
        if (is_door) {
            mark_door(level, canvas, entity);
        }
        if (entity.variation.varies()) {
            mark_variation(canvas, entity, tags);
        }
    }
}

void draw_path(const CanvasFrame& canvas, Path path, Vec2 origin, bool is_selected) {
    constexpr int most_dots = 2000;
    path.phase_ticks = 0;
    const Color color = is_selected ? theme::accent : theme::text.faded(0.35);
    std::vector<Vec2> line;
    for (std::size_t index = 0; index < path.keys.size() && has_segment(path, index); ++index) {
        const PathKey& key = path.keys[index];
        const int pieces = key.bend == Point{} ? 1 : 24;
        const Path segment{{{0, key.offset, Easing::linear, key.bend},
                            {pieces, path.keys[(index + 1) % path.keys.size()].offset}}};
        for (int piece = index == 0 ? 0 : 1; piece <= pieces; ++piece) {
            line.push_back(canvas.to_window(origin + to_pixels(path_offset(segment, piece))));
        }
    }
    ink::polyline(line, color.faded(0.6), px(1));
    if (!is_selected) {
        for (const PathKey& key : path.keys) {
            ink::disc(canvas.to_window(origin + to_real(key.offset)), px(2), color);
        }
        return;
    }
    const int ticks = path.repeat == Repeat::loop ? cycle_ticks(path) : path.keys.back().tick;
    const int stride = std::max(ticks / most_dots + 1, canvas.view.zoom < 1.5 * ui_scale() ? 4 : 1);
    for (int tick = 0; tick <= ticks; tick += stride) {
        ink::disc(canvas.to_window(origin + to_pixels(path_offset(path, tick))), 1.6 * ui_scale(),
                  color);
    }
}

void draw_wave_skins(DrawList& list, const LevelView& level) {
    const std::optional<SquadKey> chosen = level.tools.chosen_squad(level.workspace);
    if (!chosen || level.tick > 0) {
        return;
    }
    const Area& area = level.workspace.area();
    const Project& project = level.workspace.project();
    const Wave& wave = area.waves[chosen->wave];
    if (wave.kind == WaveKind::power_up) {
        draw_pickup(list, project, wave.pickup, to_real(wave.position));
    }
    for (const Squad& squad : wave.squads) {
        const EnemyType* type = find_enemy(project, squad.type);
        const int count = squad.spacing == Point{} ? 1 : squad.count;
        for (int index = 0; wave.kind == WaveKind::enemies && type != nullptr && index < count;
             ++index) {
            draw_enemy(list, project, *type, to_real(squad.target + squad.spacing * index),
                       flies(area.settings.moveset) ? 0 : -1);
        }
    }
}

void draw_wave_marks(const LevelView& level, const CanvasFrame& canvas) {
    const std::optional<SquadKey> chosen = level.tools.chosen_squad(level.workspace);
    if (!chosen || level.workspace.area().waves[chosen->wave].kind != WaveKind::enemies) {
        return;
    }
    const std::vector<Squad>& squads = level.workspace.area().waves[chosen->wave].squads;
    for (std::size_t index = 0; index < squads.size(); ++index) {
        const Squad& squad = squads[index];
        const bool is_chosen = index == chosen->squad;
        ink::line(canvas.to_window(squad.entry), canvas.to_window(squad.target),
                  theme::caution.faded(is_chosen ? 0.8 : 0.35), px(1));
        if (Path::moves(squad.path)) {
            draw_path(canvas, squad.path, to_real(squad.target), is_chosen);
        }
    }
}

} // namespace ghostline

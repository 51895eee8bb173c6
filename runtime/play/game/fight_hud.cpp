#include "game/fight_hud.h"

#include "drawing/fight_sheet.h"
#include "drawing/own_text.h"
#include "game/hud.h"
#include "game/inks.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

double share_of(int part, int whole) {
    return std::clamp(1.0 * part / std::max(1, whole), 0.0, 1.0);
}

int rim_of(Rect bar) {
    return std::max(1, bar.height / 5);
}

void draw_gauge(const OwnArt& own, Rect bar, double share, Color color) {
    DrawList& list = own.list;
    const int rim = rim_of(bar);
    if (!own.fill_output({Slot::gauge}, bar.grown(rim))) {
        draw_plate(list, bar.grown(rim), rim, inks::shade.faded(0.85));
        list.add(nullptr, {.target = bar, .tint = inks::edge.faded(0.8)});
    }
    const Rect filled{bar.x, bar.y, static_cast<int>(std::ceil(bar.width * share)), bar.height};
    OwnArt painted = own;
    painted.color = color;
    if (!painted.fill_output({Slot::gauge_fill}, filled)) {
        list.add(nullptr, {.target = filled, .tint = color});
        list.add(nullptr, {.target = {bar.x, bar.y, filled.width, rim}, .tint = white.faded(0.35)});
    }
}

void draw_gauge_mark(DrawList& list, Rect bar, double share) {
    const int rim = rim_of(bar);
    const int x = bar.x + rounded((bar.width - rim) * share);
    list.add(nullptr, {.target = {x, bar.y - rim, rim, bar.height + 2 * rim}, .tint = white});
}

/// The rows down the right side of the screen.
struct HudColumn {
    DrawList& list;
    Painter& painter;
    const OwnArt& own;
    double unit;
    double y;

    double right() const { return list.view().size.width - 8 * unit; }
    double next_row() { return (std::exchange(y, y + 13) + 6) * unit; }
    int icon_scale() const { return std::max(1, rounded(0.8 * unit)); }

    void icon(Slot slot, Vec2 middle) const {
        const Rect sprite = built_in_frame(own.project, {slot}).source;
        const Size size{sprite.width * icon_scale(), sprite.height * icon_scale()};
        const Point corner = rounded(middle) - Point{size.width / 2, size.height / 2};
        draw_icon(list, own.project, {slot}, rect_at(corner, size));
    }

    /// Draws the sign, and returns the place of its bar.
    Rect gauge(PickupKind sign) {
        const double middle = next_row();
        const Rect bar = enclosing({right() - 64 * unit, middle - 2.5 * unit, 64 * unit, 5 * unit});
        icon(slot_after(Slot::health_pickup, sign), {bar.x - 8 * unit, middle});
        return bar;
    }

    void line(std::string_view text, Color color) {
        draw_text_on(own, Slot::hud_panel, painter, text, {right() - 3 * unit, next_row()},
                     {rounded(6.5 * unit), color, Align::right, inks::shade.faded(0.6)});
    }

    void health(int left, int most) {
        constexpr int most_hearts = 8;
        if (most > most_hearts) {
            draw_gauge(own, gauge(PickupKind::health), share_of(left, most), rgb(0xee2b5b));
            return;
        }
        const double middle = next_row();
        const double pitch = sprites::heart.width * icon_scale();
        for (int heart = 0; heart < most; ++heart) {
            icon(heart < left ? Slot::heart : Slot::lost_heart,
                 {right() - pitch * (most - heart - 0.5), middle});
        }
    }
};

/// Only waves of enemies are counted.
void draw_wave_number(HudColumn& column, const Fight& fight, const Arena& arena) {
    const auto fights = [](const WavePlan& plan) { return plan.wave.kind == WaveKind::enemies; };
    const auto begun = std::min<std::size_t>(fight.wave.index + 1, arena.waves.size());
    if (const auto number = std::ranges::count_if(std::span(arena.waves).first(begun), fights)) {
        column.line(fmt::format("Wave {} / {}", number, std::ranges::count_if(arena.waves, fights)),
                    inks::quiet);
    }
}

void draw_boss_bar(DrawList& list, Painter& painter, const Game& game, double unit) {
    const Arena& arena = game.stage().arena;
    const std::vector<LiveEnemy>& enemies = game.state().fight.enemies;
    const auto boss = std::ranges::find_if(enemies, [&](const LiveEnemy& enemy) {
        return arena.enemy_types[enemy.enemy_type].look == EnemyLook::boss &&
               pixels_of(box_of(enemy, arena)).overlaps(list.view().visible());
    });
    if (boss == enemies.end()) {
        return;
    }
    const CompiledEnemy& enemy_type = arena.enemy_types[boss->enemy_type];
    const double middle = list.view().size.width / 2.0;
    const Rect bar = enclosing({middle - 70 * unit, 27 * unit, 140 * unit, 4 * unit});
    draw_gauge(hud_art(list, game.project(), unit), bar, share_of(boss->health, enemy_type.health),
               rgb(0xee2b5b));
    if (boss->gun.weapon >= 0) {
        for (const Share phase : arena.arsenal.weapons[boss->gun.weapon].phases) {
            if (phase > 0 && phase < fixed_one) {
                draw_gauge_mark(list, bar, share_of(phase, fixed_one));
            }
        }
    }
    if (const Shared<EnemyType>* type = find_shared(game.project().enemies, enemy_type.type)) {
        const int size = rounded(6 * unit);
        draw_text(list, painter.font, shortened(painter.font, (*type)->name, size, bar.width),
                  {middle, 37 * unit}, {size, inks::plain});
    }
}

void draw_dialogue(const OwnArt& own, Painter& painter, std::string_view speaker,
                   std::string_view words, double unit) {
    DrawList& list = own.list;
    constexpr std::size_t most_lines = 12;
    constexpr double width = 260;
    constexpr double margin = 9;
    constexpr double pitch = 11;
    const int size = rounded(8 * unit);
    const double room = (width - 2 * margin - 6) * unit;
    std::vector<std::string> lines = wrapped(painter.font, words, size, room);
    lines.resize(std::min(lines.size(), most_lines));
    const double height =
        pitch * static_cast<double>(lines.size() + (speaker.empty() ? 0 : 1)) + 10;
    // Above where a hero usually is, at the bottom of the screen or half way down it.
    const Rect box = enclosing(
        {(list.view().size.width - width * unit) / 2, 68 * unit, width * unit, height * unit});
    const int rim = std::max(1, rounded(0.7 * unit));
    if (!own.fill_output({Slot::hud_panel}, box.grown(rim))) {
        draw_plate(list, box.grown(rim), 2 * rim, inks::teal.faded(0.7));
        draw_plate(list, box, rim, inks::panel);
    }
    Vec2 pen = to_real(box.origin()) + Vec2{margin, 5 + pitch / 2} * unit;
    if (!speaker.empty()) {
        const int small = rounded(6.5 * unit);
        draw_text(list, painter.font, shortened(painter.font, speaker, small, room), pen,
                  {small, inks::teal, Align::left});
        pen.y += pitch * unit;
    }
    for (const std::string& line : lines) {
        draw_text(list, painter.font, line, pen, {size, inks::plain, Align::left});
        pen.y += pitch * unit;
    }
    painter.shapes.draw(list, Shape::arrow, to_real(box.end()) - Vec2{7, 7} * unit,
                        std::max(1, rounded(6 * unit)), inks::teal);
}

/// Red when empty, through yellow, to green when full.
Color energy_color(double share) {
    const bool is_low = share < 0.5;
    const Color from = is_low ? rgb(0xee2b3b) : inks::gold;
    const Color to = is_low ? inks::gold : rgb(0x46d86a);
    const double along = std::clamp(2 * share - (is_low ? 0 : 1), 0.0, 1.0);
    const auto mixed = [&](std::uint8_t Color::*channel) {
        return static_cast<std::uint8_t>(rounded(std::lerp(from.*channel, to.*channel, along)));
    };
    return {mixed(&Color::red), mixed(&Color::green), mixed(&Color::blue), 255};
}

} // namespace

OwnArt hud_art(DrawList& list, const Project& project, double unit) {
    return {.list = list, .project = project, .scale = std::max(1.0, std::round(0.8 * unit))};
}

void draw_energy_bar(const OwnArt& own, Rect bar, Supply energy, const HeroCombat& hero_combat) {
    const double share = share_of(energy, hero_combat.most_energy);
    draw_gauge(own, bar, share, energy_color(share));
    draw_gauge_mark(own.list, bar, share_of(hero_combat.hit_cost, hero_combat.most_energy));
}

void draw_fight_hud(DrawList& list, Painter& painter, const Game& game, double unit, double top) {
    const Arena& arena = game.stage().arena;
    const HeroCombat& hero_combat = arena.hero_combat;
    const Fight& fight = game.state().fight;
    const OwnArt own = hud_art(list, game.project(), unit);
    HudColumn column{list, painter, own, unit, top};
    if (flies(game.stage().moveset)) {
        draw_energy_bar(own, column.gauge(PickupKind::energy), fight.fighter.energy, hero_combat);
    } else if (!arena.spawns.empty()) {
        column.health(fight.fighter.health, hero_combat.health);
    }
    if (game.state().hero.abilities.has(Ability::fireball)) {
        const Rect bar = column.gauge(PickupKind::mana);
        draw_gauge(own, bar, share_of(fight.fighter.mana, hero_combat.most_mana), rgb(0xa89cf2));
        draw_gauge_mark(list, bar, share_of(hero_combat.fireball_cost, hero_combat.most_mana));
    }
    const int score = statistics_of(game).score;
    if (!arena.waves.empty() || (game.stage().has_fights && score > 0)) {
        column.line(fmt::format("Score {}", score), inks::gold);
    }
    draw_wave_number(column, fight, arena);
    draw_boss_bar(list, painter, game, unit);
    if (const std::string_view words = spoken_line(fight, arena); !words.empty()) {
        draw_dialogue(own, painter, present_wave(fight, arena)->wave.speaker, words, unit);
    }
}

} // namespace ghostline

#include "game/game_screen.h"

#include "game/hud.h"
#include "view/fight_view.h"
#include "view/ghost_view.h"
#include "view/hitboxes.h"

namespace ghostline {
namespace {

/// The camera looks at the hero's head, which shows a little more above than below.
constexpr Vec2 eye_level{0, -20};
constexpr int doors_close_tick = 6;

SceneState scene_of(const Game& game) {
    const World& world = game.state().world;
    const bool doors_closed =
        game.phase() == Game::Phase::results || game.phase_ticks() >= doors_close_tick;
    SceneState scene = scene_of(game.stage(), game.state());
    scene.shows_markers = false;
    if (world.exit && doors_closed) {
        const Id exit = game.stage().triggers[*world.exit].entity;
        scene.used.insert(std::ranges::lower_bound(scene.used, exit), exit);
    }
    return scene;
}

/// Hides whatever would show outside an area that is smaller than the screen.
void draw_surround(DrawList& list, Rect area) {
    const RectF view = list.view().visible().grown(1);
    const RectF inside = to_real(area).clipped(view);
    list.fill(RectF::between(view.origin(), {view.right(), inside.y}), black);
    list.fill(RectF::between({view.x, inside.bottom()}, view.end()), black);
    list.fill(RectF::between(view.origin(), {inside.x, view.bottom()}), black);
    list.fill(RectF::between({inside.right(), view.y}, view.end()), black);
}

} // namespace

int TickPacer::ticks_for(double seconds) {
    // After a stall, the game slows for a moment rather than leaping ahead.
    constexpr double most_ticks = 8;
    double ticks = std::min(seconds * ticks_per_second, most_ticks);
    // A 60 Hz display's jitter would otherwise give some frames no tick and others two.
    if (std::abs(ticks - 1) < 0.02) {
        ticks = 1;
    }
    owed_ += ticks;
    const double whole = std::floor(owed_);
    owed_ -= whole;
    return static_cast<int>(whole);
}

LayerViewpoint viewpoint_of(const View& view, const Area& area, int tick) {
    const RectF seen = view.visible().clipped(to_real(area.bounds));
    return {tick, {seen.x - area.bounds.x, seen.bottom() - area.bounds.bottom()}};
}

GameScreen::GameScreen(Game game) : game_(std::move(game)) {
    watch({});
}

void GameScreen::advance(double seconds, Input held, Input tapped) {
    tapped_ = tapped_ | tapped;
    for (int ticks = pacer_.ticks_for(seconds); ticks > 0; --ticks) {
        const Input input = held | std::exchange(tapped_, {});
        const Vec2 before = hero().feet;
        game_.tick(input);
        if (std::ranges::count(game_.events(), EventKind::teleport, &Event::kind) > 0) {
            camera_.shift(hero().feet - before);
        }
        watch(input);
    }
}

void GameScreen::fast_forward(std::span<const Input> inputs) {
    for (const Input input : inputs) {
        game_.tick(input);
    }
    camera_.cut_to(hero().feet + eye_level);
}

void GameScreen::rewind(double seconds) {
    effects_ = {};
    for (int ticks = pacer_.ticks_for(seconds); ticks > 0; --ticks) {
        const Vec2 before = hero().feet;
        const bool was_teleported = teleports_at(game_.attempt().trace, game_.state().tick);
        if (!game_.rewind()) {
            return;
        }
        if (was_teleported) {
            camera_.shift(hero().feet - before);
        }
        watch({});
    }
}

View GameScreen::view(Size output) const {
    const Rect area = game_.area().bounds;
    const CameraTuning tuning = tuning_of(game_.project(), game_.area()).camera;
    const bool is_still = flies(game_.stage().moveset) && fits_in_view(area, tuning);
    return is_still ? whole_view(output, area) : camera_.view(output, area, tuning);
}

DrawList GameScreen::draw(Painter& painter, Size output, const Trace* rival,
                          std::string_view results_hint) const {
    DrawList list = draw_world(painter, output, rival, game_.state().tick);
    if (game_.phase() == Game::Phase::results) {
        draw_results(list, painter, game_, results_hint);
    } else {
        draw_hud(list, painter, game_);
    }
    return list;
}

DrawList GameScreen::draw_world(Painter& painter, Size output, const Trace* rival,
                                int rival_tick) const {
    const Project& project = game_.project();
    const Area& area = game_.area();
    const State& state = game_.state();
    View shaken = view(output);
    shaken.origin += effects_.shake_offset();
    DrawList list(shaken);
    const int tick = state.tick;
    const SceneState scene = scene_of(game_);
    LayerViewpoint viewpoint = viewpoint_of(list.view(), area, tick);
    viewpoint.scene = &scene;

    list.fill(list.view().visible().clipped(to_real(area.bounds)), area.settings.background);
    draw_layers(list, painter, project, area, Depth::behind, viewpoint);
    draw_entities(list, painter, project, area, scene);
    if (rival != nullptr && rival_tick <= rival->ticks()) {
        draw_ghost(list, painter, project, *rival, rival_tick, 0.5, area.settings.moveset);
    }
    draw_enemies(list, game_.stage(), state);
    effects_.draw_trail(list, painter, project);
    const bool is_dying = game_.phase() == Game::Phase::dying;
    // The last wave ends an area with no exit to go into.
    if (state.hero.fate != Fate::exit || !state.world.exit) {
        draw_fighter(list, project, game_.stage(), state, is_dying ? game_.phase_ticks() : tick);
    }
    effects_.draw_particles(list, project);
    draw_bullets(list, state.fight.bullets, game_.stage().arena.arsenal, tick);
    draw_layers(list, painter, project, area, Depth::in_front, viewpoint);
    draw_surround(list, area.bounds);
    if (has_two_buttons(game_.stage().moveset) && game_.phase() == Game::Phase::playing) {
        draw_button_overlay(list, game_.state().hero.held);
    }
    return list;
}

Sample GameScreen::hero() const {
    const Hero& hero = game_.state().hero;
    return {to_pixels(hero.body.feet), appearance_of(hero, game_.stage().physics)};
}

void GameScreen::watch(Input input) {
    Sample seen = hero();
    if (std::exchange(watched_life_, game_.life()) != game_.life()) {
        camera_.cut_to(seen.feet + eye_level);
        effects_ = {};
    }
    const Fighter& fighter = game_.state().fight.fighter;
    camera_.follow(seen.feet + eye_level + camera_lean(fighter, game_.stage().arena),
                   fighter.is_aiming() ? 0 : direction_of(input),
                   tuning_of(game_.project(), game_.area()).camera);
    if (game_.phase() != Game::Phase::playing) {
        seen.appearance = {};
    }
    const bool at_half_speed = game_.phase() == Game::Phase::dying && game_.phase_ticks() % 2 == 1;
    if (!at_half_speed) {
        effects_.update(game_.events(), seen, game_.state().tick);
    }
}

} // namespace ghostline

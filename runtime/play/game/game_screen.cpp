#include "game/game_screen.h"

#include "game/hud.h"
#include "sound/soundscape.h"
#include "view/between_ticks.h"
#include "view/entity_view.h"
#include "view/fight_view.h"
#include "view/ghost_view.h"
#include "view/hitboxes.h"
#include "view/world_view.h"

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

/// Over all that is outside the frame.
void draw_bars(DrawList& list, Rect frame) {
    const Point end = to_point(list.view().size);
    for (const Rect bar :
         {Rect{0, 0, end.x, frame.y}, Rect{0, 0, frame.x, end.y},
          Rect::between({0, frame.bottom()}, end), Rect::between({frame.right(), 0}, end)}) {
        list.add(nullptr, {.target = bar, .tint = black});
    }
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
        const bool may_cross = !game_.area().adjoining->openings.empty();
        std::pair last(game_.area().id, may_cross ? scene_of(game_) : SceneState{});
        game_.tick(input);
        if (const std::optional<Point> shift = game_.crossing()) {
            camera_.change_room(*shift);
            effects_ = {};
            left_ = std::move(last);
            // A room's enemies begin again, and are drawn where they were placed.
            left_.second.shows_enemies = true;
        } else if (std::ranges::count(game_.events(), EventKind::teleport, &Event::kind) > 0) {
            camera_.shift(hero().feet - before);
        }
        watch(input);
        for (const Event& event : game_.events()) {
            cues_.insert(event.kind);
        }
    }
    held_ = held | tapped_;
    share_ = pacer_.share();
}

void GameScreen::fast_forward(std::span<const Input> inputs) {
    for (const Input input : inputs) {
        game_.tick(input);
    }
    share_ = 0;
    cut_camera();
}

void GameScreen::cut_camera() {
    camera_.cut_to(hero().feet + eye_level, framing_at(game_.area(), hero().feet));
}

void GameScreen::rewind(double seconds) {
    share_ = 0;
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

GameScreen::Shown GameScreen::shown() const {
    // A death plays at half speed.
    const double share =
        game_.phase() == Game::Phase::dying ? (game_.phase_ticks() % 2 + share_) / 2 : share_;
    const std::optional<State> next = share > 0 ? game_.state_ahead(held_) : std::nullopt;
    if (!next) {
        return {game_.state(), camera_};
    }
    Shown shown{between(game_.state(), *next, share), camera_, share};
    follow(shown.camera, between(game_.state(), *next, 1), held_);
    shown.camera.step_back(camera_, 1 - share_);
    return shown;
}

bool GameScreen::shows_whole_area() const {
    return flies(game_.stage().moveset) && game_.area().adjoining->openings.empty() &&
           fits_in_view(game_.area().bounds, tuning_of(game_.project(), game_.area()).camera);
}

View GameScreen::view_of(const Camera& camera, Size output) const {
    return shows_whole_area()
               ? whole_view(output, game_.area().bounds)
               : camera.view(output, tuning_of(game_.project(), game_.area()).camera);
}

void GameScreen::follow(Camera& camera, const State& state, Input input) const {
    const Vec2 feet = to_pixels(state.hero.body.feet);
    const Fighter& fighter = state.fight.fighter;
    camera.follow(feet + eye_level + camera_lean(fighter, game_.stage().arena),
                  fighter.is_aiming() ? 0 : direction_of(input), framing_at(game_.area(), feet),
                  tuning_of(game_.project(), game_.area()).camera);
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
    const auto [state, camera, share] = shown();
    View shaken = view_of(camera, output);
    shaken.origin += effects_.shake_offset();
    DrawList list(shaken);
    const int tick = state.tick;
    SceneState scene = scene_of(game_);
    scene.share_of_tick = share;
    const Rect frame = shows_whole_area() ? rect_at({}, output) : picture_frame(output);
    LayerViewpoint viewpoint = viewpoint_of(
        {shaken.to_world(to_real(frame.origin())), shaken.zoom, frame.size()}, area, tick);
    viewpoint.scene = &scene;

    const std::vector<Rect> rooms = draw_rooms_around(list, painter, Depth::behind);
    list.fill(list.view().visible().clipped(to_real(area.bounds)), area.settings.background);
    draw_layers(list, painter, project, area, Depth::behind, viewpoint);
    draw_entities(list, painter, project, area, scene);
    if (rival != nullptr && rival_tick <= rival->ticks()) {
        const Vec2 now = rival->at(rival_tick).feet;
        draw_ghost(list, painter, project, *rival, rival_tick, 0.5, area.settings.moveset,
                   between(now, rival->at(rival_tick + 1).feet, share_) - now);
    }
    draw_enemies(list, painter, project, game_.stage(), state);
    effects_.draw_trail(list, painter, project);
    const bool is_dying = game_.phase() == Game::Phase::dying;
    // The last wave ends an area with no exit to go into.
    if (state.hero.fate != Fate::exit || !state.world.exit) {
        draw_fighter(list, painter, project, game_.stage(), state,
                     is_dying ? game_.phase_ticks() : tick, pose_clock_);
    }
    effects_.draw_particles(list, project, share);
    draw_bullets(list, painter, project, state.fight.bullets, game_.stage().arena.arsenal, tick);
    draw_layers(list, painter, project, area, Depth::in_front, viewpoint);
    draw_rooms_around(list, painter, Depth::in_front);
    fill_around(list, rooms, black);
    draw_bars(list, frame);
    if (has_two_buttons(game_.stage().moveset) && game_.phase() == Game::Phase::playing) {
        draw_button_overlay(list, game_.state().hero.held);
    }
    return list;
}

std::vector<Rect> GameScreen::draw_rooms_around(DrawList& list, Painter& painter,
                                                Depth depth) const {
    const Project& project = game_.project();
    std::vector<Rect> rooms{game_.area().bounds};
    const auto draw_room = [&](const Area& room, Point shift) {
        if (room.is_draft && !game_.area().is_draft) {
            return;
        }
        rooms.push_back(room.bounds.moved(shift));
        const SceneState scene = room.id == left_.first
                                     ? left_.second
                                     : SceneState{.shows_markers = false, .previews_paths = false};
        LayerViewpoint viewpoint = viewpoint_of(list.view(), room, scene.tick);
        viewpoint.scene = &scene;
        if (depth == Depth::behind) {
            list.fill(to_real(room.bounds), room.settings.background);
        }
        draw_layers(list, painter, project, room, depth, viewpoint);
        if (depth == Depth::behind) {
            draw_entities(list, painter, project, game_.as_it_will_be(room), scene);
        }
    };
    // A room with no opening is played by itself, wherever it lies.
    if (!game_.area().adjoining->openings.empty()) {
        for_each_room_in_view(list, project, game_.area(), draw_room);
    }
    return rooms;
}

Sample GameScreen::hero() const {
    const Hero& hero = game_.state().hero;
    return {to_pixels(hero.body.feet), appearance_of(hero, game_.stage().physics)};
}

void GameScreen::watch(Input input) {
    Sample seen = hero();
    if (std::exchange(watched_life_, game_.life()) != game_.life()) {
        cut_camera();
        effects_ = {};
    }
    follow(camera_, game_.state(), input);
    pose_clock_.advance(seen.appearance.pose, game_.events());
    if (game_.phase() != Game::Phase::playing) {
        seen.appearance = {};
    }
    const bool at_half_speed = game_.phase() == Game::Phase::dying && game_.phase_ticks() % 2 == 1;
    if (!at_half_speed) {
        effects_.update(game_.events(), seen, game_.state().tick);
    }
}

} // namespace ghostline

#include "drawing/fight_sheet.h"
#include "drawing/text_view.h"
#include "game/fight_hud.h"
#include "game/game_screen.h"
#include "game/hud.h"
#include "image/compositor.h"
#include "support/catch.h"
#include "support/levels.h"
#include "view/fight_view.h"

namespace ghostline::test {
namespace {

constexpr std::string_view bare_yard = R"(
    ..........
    ..........
    S........E
    ##########)";

/// With an enemy that stands still, within reach of a slash from the spawn.
Project guarded_yard() {
    Project project = level(bare_yard);
    project.enemies.emplace_back(
        EnemyType{.id = {77}, .health = 1, .movement = {.kind = MovementKind::still}});
    place(project, {34, 48}, Enemy{{Id{77}}});
    edit_first_area(project).settings.abilities.set(Ability::slash);
    return project;
}

DrawList list_around_origin() {
    return DrawList({.origin = {-100, -100}, .size = {200, 200}});
}

DrawList drawn_alone(const Project& project, const EntityKind& kind, const SceneState& scene = {}) {
    DrawList list = list_around_origin();
    Painter painter;
    draw_entity(list, painter, project, {.id = {5}, .kind = kind}, scene);
    return list;
}

bool is_blank(const DrawList& list) {
    return composite(list) == Image(list.view().size);
}

std::size_t hud_quads(const Game& game) {
    DrawList list({.size = {960, 540}});
    Painter painter;
    draw_fight_hud(list, painter, game, 2, 8);
    return list.quads().size();
}

std::string tally_text(const Statistics& statistics) {
    std::string text;
    for (const TallyEntry& entry : tally_of(statistics)) {
        text += std::string(entry.name) + " " + entry.value + "; ";
    }
    return text;
}

} // namespace

TEST_CASE("A full pool drops new particles, and takes them again once old ones are gone") {
    Particles particles;
    particles.burst({.kind = ParticleKind::chip}, Particles::capacity + 50, 1);
    CHECK(particles.size() == Particles::capacity);
    CHECK_FALSE(particles.add({.kind = ParticleKind::blast, .age = -100}));
    for (int tick = 0; tick < sprites::chip.ticks(); ++tick) {
        particles.tick();
    }
    CHECK(particles.size() == 0);
    CHECK(particles.add({.kind = ParticleKind::blast}));
}

TEST_CASE("Every event of a fight shows something") {
    const auto kind = static_cast<EventKind>(
        GENERATE(range(static_cast<int>(EventKind::slash), static_cast<int>(EventKind::wave) + 1)));
    Effects effects;
    effects.update({{.kind = kind, .amount = 2}}, {}, 1);
    DrawList list = list_around_origin();
    effects.draw_particles(list, level(bare_yard));
    // The overlay names the new wave instead.
    CHECK(is_blank(list) == (kind == EventKind::wave));
}

TEST_CASE("A hit shakes the screen for a moment, and a jump does not") {
    Effects effects;
    effects.update({{.kind = EventKind::jump}}, {}, 1);
    CHECK(length(effects.shake_offset()) == 0);
    effects.update({{.kind = EventKind::hurt}}, {}, 2);
    CHECK(length(effects.shake_offset()) > 1);
    for (int tick = 3; tick < 33; ++tick) {
        effects.update({}, {}, tick);
    }
    CHECK(length(effects.shake_offset()) == 0);
}

TEST_CASE("The energy bar goes from red to green, with a white mark at the cost of a hit") {
    const auto middle_row = [](Supply energy) {
        DrawList list({.size = {101, 5}});
        draw_energy_bar({list, Project{}}, {0, 0, 101, 5}, energy,
                        {.most_energy = 100, .hit_cost = 30});
        const Image image = composite(list);
        return std::vector<Color>(image.row(2), image.row(2) + 101);
    };
    const std::vector<Color> low = middle_row(10);
    const std::vector<Color> full = middle_row(100);
    CHECK(low[0].red > 2 * low[0].green);
    CHECK(low[9] == low[0]);
    CHECK(low[12] != low[0]);
    CHECK(full[100].green > 2 * full[100].red);
    for (const std::vector<Color>& row : {low, full}) {
        CHECK(row[30] == white);
        CHECK(std::ranges::count(row, white) == 1);
    }
}

TEST_CASE("Nothing about fighting is written over a plain area, or in its results") {
    const Project plain = level(bare_yard);
    Game game(plain, first_area(plain).id);
    for (int tick = 0; tick < 200; ++tick) {
        game.tick({Button::right});
        REQUIRE(hud_quads(game) == 0);
    }
    REQUIRE(game.is_complete());
    CHECK(tally_of(statistics_of(game)).empty());

    const Project guarded = guarded_yard();
    CHECK(hud_quads(Game(guarded, first_area(guarded).id)) == 3);
}

TEST_CASE("The results give the statistics of the fighting") {
    const Project project = guarded_yard();
    Game game(project, first_area(project).id);
    for (const Input input : inputs("1 attack, 30, 1 attack, 30, 200 right")) {
        game.tick(input);
    }
    REQUIRE(game.is_complete());
    CHECK(tally_text(statistics_of(game)) ==
          "Score 100; Beaten 1; Damage 1; Accuracy 50%; Hits taken 0; ");
}

TEST_CASE("The shield is up only while the ship has the energy for a hit") {
    Project project = level(bare_yard);
    edit_first_area(project).settings.moveset = Moveset::fly;
    Player player(project);
    const auto has_shield = [&](Supply energy) {
        player.state.fight.fighter.energy = energy;
        DrawList list = list_around_origin();
        Painter painter;
        draw_fighter(list, painter, project, player.stage, player.state, 0);
        return std::ranges::count(list.quads(), sprites::shield.first, &Quad::source) > 0;
    };
    CHECK(has_shield(player.stage.arena.hero_combat.hit_cost));
    CHECK_FALSE(has_shield(player.stage.arena.hero_combat.hit_cost - 1));
}

TEST_CASE("A small area of flight is seen whole and still, in any window") {
    Project project = level(bare_yard);
    edit_first_area(project).settings.moveset = Moveset::fly;
    edit_first_area(project).bounds = {0, 0, 480, 272};
    const Size window = GENERATE(Size{1600, 900}, Size{900, 700}, Size{400, 900});
    GameScreen screen(Game(project, first_area(project).id));
    const RectF before = screen.view(window).visible();
    screen.advance(0.1, {Button::right, Button::up});
    CHECK(screen.view(window).visible() == before);
    CHECK(enclosing(before).clipped({0, 0, 480, 272}) == Rect{0, 0, 480, 272});
}

TEST_CASE("Things that fight are drawn in a project that has no art for them") {
    const Project project;
    const std::vector<EntityKind> kinds{Enemy{},
                                        Turret{},
                                        Lever{},
                                        Gate{},
                                        Pickup{},
                                        Breakable{},
                                        Upgrade{.ability = Ability::fireball}};
    for (const EntityKind& kind : kinds) {
        CAPTURE(kind.index());
        CHECK_FALSE(is_blank(drawn_alone(project, kind)));
    }
}

TEST_CASE("What has been tripped, opened, broken or taken looks different") {
    const Project project = level(bare_yard);
    const Lock lock{Until::signal};
    SceneState spent{.tick = 60};
    spent.devices.set({Id{5}, 1});
    for (const EntityKind& kind : std::vector<EntityKind>{Lever{}, Gate{}, Breakable{}, Pickup{},
                                                          Exit{.lock = lock}, Door{.lock = lock}}) {
        CAPTURE(kind.index());
        CHECK_FALSE(composite(drawn_alone(project, kind, spent)) ==
                    composite(drawn_alone(project, kind, {.tick = 60})));
    }
    CHECK(composite(drawn_alone(project, Exit{.lock = lock}, spent)) ==
          composite(drawn_alone(project, Exit{})));
}

TEST_CASE("An enemy stands in play exactly as it does in the editor") {
    const Project project = guarded_yard();
    const Player player(project);
    DrawList played = list_around_origin();
    Painter painter;
    draw_fight(played, painter, project, player.stage, player.state);
    DrawList placed = list_around_origin();
    draw_entity(placed, painter, project, *first_entity<Enemy>(first_area(project)),
                {.tick = sprites::enemy(EnemyLook::guard).animation.ticks_per_frame});
    REQUIRE_FALSE(is_blank(played));
    CHECK(composite(played) == composite(placed));
}

TEST_CASE("An enemy near its look's size, or twice it, is drawn in whole pixels") {
    const auto drawn_width = [](Size size) {
        DrawList list = list_around_origin();
        draw_enemy(list, {}, {.size = size}, {});
        return list.quads().at(0).target.width;
    };
    CHECK(drawn_width({14, 22}) == 32);
    CHECK(drawn_width({40, 27}) == 32);
    CHECK(drawn_width({30, 50}) == 64);
    CHECK(drawn_width({8, 12}) == 16);
}

TEST_CASE("Bullets of every look and size are one batch, and point the way that they fly") {
    Arsenal arsenal;
    std::vector<Bullet> bullets;
    for (int look = 0; look <= static_cast<int>(BulletLook::flame); ++look) {
        for (int radius = 1; radius <= 64; ++radius) {
            bullets.push_back({.velocity = {0, fixed_one},
                               .style = static_cast<std::uint32_t>(arsenal.styles.size())});
            arsenal.styles.push_back(
                {static_cast<BulletLook>(look), white, to_length(radius), to_length(radius), 60});
        }
    }
    DrawList list = list_around_origin();
    Painter painter;
    draw_bullets(list, painter, {}, bullets, arsenal, 0);
    CHECK(list.batches().size() == 1);
    CHECK(list.quads().size() == 2 * bullets.size());

    const double degrees = GENERATE(0, 35, 80, 125, 200, 290);
    Bullet needle = bullets[64 + 11];
    const Point velocity = rounded(direction_at(degrees) * 1000.0);
    needle.velocity = {velocity.x, velocity.y};
    list = list_around_origin();
    draw_bullets(list, painter, {}, std::span(&needle, 1), arsenal, 0);
    const Image image = composite(list);
    CHECK(image.at(rounded(direction_at(degrees) * 18.0) + Point{100, 100}).alpha == 255);
    CHECK(image.at(rounded(direction_at(degrees + 45) * 18.0) + Point{100, 100}).alpha == 0);
}

TEST_CASE("Dialogue is broken at spaces, and within a word only if it must be") {
    Font font;
    const double room = text_width(font, "one two", 20) + 1;
    CHECK(wrapped(font, "one two three", 20, room) == std::vector<std::string>{"one two", "three"});
    const std::vector<std::string> lines = wrapped(font, "ééééééééé", 20, room);
    REQUIRE(lines.size() == 2);
    CHECK(lines[0] + lines[1] == "ééééééééé");
    CHECK(lines[0].ends_with("é"));
}

} // namespace ghostline::test

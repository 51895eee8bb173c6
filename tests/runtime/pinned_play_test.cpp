// Random play in every sample area and moveset, against hashes that were recorded before. A change
// to one changes how players' saved routes play. Where that is meant, or a sample was edited, run
// the test with RECORD_PINS=1.
#include "base/files.h"
#include "base/text.h"
#include "formats/open.h"
#include "rooms/staging.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

#include <fmt/core.h>

namespace ghostline::test {
namespace {

/// Of all that a player could see, so that it does not depend on how a state is stored.
std::uint64_t hash_seen(std::uint64_t hash, const State& state, const Stage& stage,
                        const Events& events) {
    const Hero& hero = state.hero;
    const Appearance look = appearance_of(hero, stage.physics);
    hash = hash_of(hash, hero.body.feet.x, hero.body.feet.y, hero.body.velocity.x,
                   hero.body.velocity.y, hero.body.low, hero.body.on_floor, hero.fate,
                   hero.abilities.bits, hash_bytes(mode_name(hero)), look.pose, look.facing,
                   look.boosted);
    const Fight& fight = state.fight;
    hash = hash_of(hash, fight.fighter.health, fight.fighter.mana, fight.fighter.energy,
                   fight.fighter.power, fight.statistics.score, fight.wave.index);
    for (const auto& enemy : fight.enemies) {
        hash = hash_of(hash, enemy.at.x, enemy.at.y, enemy.health);
    }
    for (const Bullet& bullet : fight.bullets) {
        hash = hash_of(hash, bullet.at.x, bullet.at.y);
    }
    for (const Drop& drop : fight.drops) {
        hash = hash_of(hash, drop.at.x, drop.at.y);
    }
    for (const Event& event : events) {
        hash = hash_of(hash, event.kind, event.at.x, event.at.y, event.direction, event.entity.bits,
                       event.amount);
    }
    return hash;
}

std::uint64_t hash_run(std::uint64_t hash, const Stage& stage, Point feet, const Inputs& pressed) {
    State state = start_state(stage, feet);
    Events events;
    for (auto input = pressed.begin(); input != pressed.end() && state.hero.fate == Fate::running;
         ++input) {
        events.clear();
        step(state, *input, stage, &events);
        hash = hash_seen(hash, state, stage, events);
    }
    return hash;
}

/// From each entity too, as random play from the spawn would meet few of them.
std::uint64_t hash_random_play(const Project& project, Area area, Moveset moveset) {
    constexpr Input every_button{Button::left,  Button::right,  Button::up,
                                 Button::down,  Button::jump,   Button::dash,
                                 Button::slide, Button::attack, Button::aim};
    area.settings.moveset = moveset;
    std::mt19937 random(7);
    std::uint64_t hash = 0;
    for (const Abilities abilities :
         {usual_abilities(moveset),
          abilities_of(moveset).without({Ability::drop_through, Ability::stomp})}) {
        const Stage stage = compile(project, area, abilities);
        hash = hash_run(hash, stage, stage.spawn.value_or(Point{}),
                        random_inputs(random, 3600, every_button));
        for (const Entity& entity : *area.entities) {
            hash = hash_run(hash, stage, entity.position, random_inputs(random, 400, every_button));
        }
    }
    return hash;
}

std::uint64_t hash_kept_routes(const Project& project, const Area& area) {
    std::uint64_t hash = 0;
    for (const Shared<Route>& route : area.routes) {
        const Stage stage =
            stage_for_route(*route, compile(project, staged(project, area, route->scenario)));
        hash = hash_run(hash, stage, start_of(*route, stage).value_or(Point{}),
                        route->inputs.unpacked());
    }
    return hash;
}

} // namespace

TEST_CASE("random play and the kept routes go as recorded, in every sample area and moveset") {
    std::string lines;
    for (const char* sample : {"heist", "rooms", "hammer", "two-button", "barrage", "caverns"}) {
        const Project project = open_project(source_path("samples") / sample).project;
        for (const Shared<Area>& area : project.areas) {
            const auto add = [&](std::string_view what, std::uint64_t hash) {
                lines += fmt::format("{:016x} {}, {}, {}\n", hash, sample, area->name, what);
            };
            add("kept routes", hash_kept_routes(project, *area));
            for (std::size_t index = 0; index < names_of(Moveset{}).size(); ++index) {
                const auto moveset = static_cast<Moveset>(index);
                add(name_of(moveset), hash_random_play(project, staged(project, *area), moveset));
            }
        }
    }
    if (std::getenv("RECORD_PINS") != nullptr) {
        write_file(fixture("pinned-play.txt"), lines);
    }
    const std::string recorded = read_file(fixture("pinned-play.txt"));
    const std::vector<std::string_view> expected = split(recorded, "\n");
    const std::vector<std::string_view> actual = split(lines, "\n");
    REQUIRE(actual.size() == expected.size());
    for (std::size_t line = 0; line < actual.size(); ++line) {
        CHECK(actual[line] == expected[line]);
    }
}

} // namespace ghostline::test

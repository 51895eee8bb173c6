// The classic moveset against traces of other people's games, recorded in Godot 4.4.1. Their levels
// are not ours to keep, so each trace is followed over its first floor, until it meets other
// ground.
#include "base/files.h"
#include "base/text.h"
#include "formats/inputs_text.h"
#include "runtime/classic/classic.h"
#include "support/folders.h"

#include <sstream>

namespace ghostline::test {
namespace {

struct GodotGame {
    Project project = classic_level("S");
    Vec2 spawn;
};

void read_game_line(GodotGame& game, std::istringstream words) {
    std::string key;
    std::string word;
    words >> key;
    const auto value = std::ranges::find(tuning_values(), key, &TuningValue::name);
    if (key == "spawn") {
        words >> game.spawn.x >> game.spawn.y;
    } else if (key == "abilities") {
        while (words >> word) {
            edit_first_area(game.project).settings.abilities.set(parse_name<Ability>(word));
        }
    } else if (value != tuning_values().end() && words >> word) {
        value->set(game.project.tuning,
                   value->choices.empty()
                       ? std::stod(word)
                       : static_cast<double>(index_of_name(value->choices, word)));
    } else if (key == "floor") {
        double y = 0;
        words >> y;
        place(game.project, {},
              FreeShape{{{-2000, y}, {2000, y}, {2000, y + 64}, {-2000, y + 64}}, true});
    }
}

/// A trace has an input for each of the game's own ticks, so a faster game is slowed to 60 of them.
void slow_to_our_rate(Tuning& tuning) {
    const double steps = steps_per_tick(std::exchange(tuning.physics.tick_rate, TickRate::hz_60));
    for (const TuningValue& value : tuning_values()) {
        const Unit unit = value.info.unit;
        if (unit == Unit::speed || unit == Unit::acceleration) {
            value.set(tuning, value.get(tuning) / (unit == Unit::speed ? steps : steps * steps));
        }
    }
}

GodotGame read_game(const std::filesystem::path& file) {
    GodotGame game;
    edit_first_area(game.project).bounds = Rect{}.grown(4000);
    const std::string text = read_file(file);
    for (const std::string_view line : split_lines(text)) {
        read_game_line(game, std::istringstream(std::string(line)));
    }
    slow_to_our_rate(game.project.tuning);
    return game;
}

/// For how many ticks the hero is within a pixel of the trace.
int ticks_in_step(const GodotGame& game, std::filesystem::path trace) {
    const std::string csv = read_file(trace.replace_extension(".csv"));
    const std::vector<std::string_view> rows = split_lines(csv);
    Player player(game.project);
    player.state.hero.body = {.feet = {to_share(game.spawn.x), to_share(game.spawn.y)}};
    for (const Input input : read_inputs(trace.replace_extension(".inputs"))) {
        step(player.state, input, player.stage, nullptr);
        const std::vector<std::string_view> row = split(rows.at(player.state.tick), ",");
        const Vec2 recorded{std::stod(std::string(row[1])), std::stod(std::string(row[2]))};
        if (length(player.feet() - recorded) > 1) {
            break;
        }
    }
    return player.state.tick;
}

} // namespace

TEST_CASE("the classic hero stays within a pixel of real Godot games") {
    const auto [name, ticks] =
        GENERATE(table<std::string, int>({{"first-game-in-godot", 187},
                                          {"godot-demo-platformer", 901},
                                          {"heart-platformer", 245},
                                          {"platformer-character-controller", 392},
                                          {"platformer-starter-kit", 1365}}));
    const auto folder = shared_data("godot-games/" + name);
    if (!folder) {
        report_skip("the shared data is absent");
        return;
    }
    const GodotGame game = read_game(fixture("classic-games/" + name + ".txt"));
    int in_step = 0;
    for (const char* trace : {"test_1", "test_2", "test_3", "goal", "learn"}) {
        in_step += ticks_in_step(game, *folder / trace);
    }
    INFO(name);
    CHECK(in_step >= ticks);
}

} // namespace ghostline::test

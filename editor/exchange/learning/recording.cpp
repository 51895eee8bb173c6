#include "learning/recording.h"

#include "base/error.h"
#include "base/text.h"
#include "schema/names.h"

#include <fmt/core.h>

#include <set>

namespace ghostline {
namespace {

constexpr auto recorded_columns = names("tick", "x", "y", "vx", "vy", "on_floor");

/// Empty ones too, in lower case, and without quotes, spaces or underscores.
std::vector<std::string> cells_of_row(std::string_view line, char separator) {
    std::vector<std::string> cells(1);
    for (const char letter : lowercase(line)) {
        if (letter == separator) {
            cells.emplace_back();
        } else if (letter != '"' && letter != ' ' && letter != '_') {
            // A spreadsheet that parts cells by semicolons has commas for decimal points.
            cells.back() += letter == ',' ? '.' : letter;
        }
    }
    return cells;
}

double recorded_number(const std::vector<std::string>& cells, std::size_t place,
                       std::string_view name) {
    const std::string text = place < cells.size() ? cells[place] : "";
    const std::optional<double> number = text == "true"    ? 1
                                         : text == "false" ? 0
                                                           : parse_number<double>(text, -1e7, 1e7);
    if (!number) {
        throw Error(fmt::format("expected a number for {}, found {}", name, in_quotes(text)));
    }
    return *number;
}

/// How many presses set the hero jumping or running after that many ticks.
int count_answers(const Recording& recording, const Inputs& inputs, std::size_t lag) {
    int count = 0;
    for (std::size_t tick = 1; tick < inputs.size() && tick + lag < recording.size(); ++tick) {
        const Input pressed = inputs[tick].without(inputs[tick - 1]);
        const Vec2 before = recording[tick + lag - 1].velocity;
        const Vec2 after = recording[tick + lag].velocity;
        const bool jumps = pressed.has(Button::jump) && before.y >= 0 && after.y < 0;
        const bool starts = direction_of(pressed) != 0 && before.x == 0 && after.x != 0;
        count += jumps || starts ? 1 : 0;
    }
    return count;
}

/// Watches a recording go by, a tick at a time.
class MoveWatch {
public:
    enum Move {
        run,
        stop,
        turn,
        high_jump,
        short_jump,
        steer,
        let_go_in_air,
        late_jump,
        early_jump,
        air_jump,
        wall_jump,
        long_fall
    };

    MoveWatch(const Recording& recording, double rate) : recording_(recording), rate_(rate) {}

    std::set<Move> seen;

    void watch(std::size_t tick) {
        const RecordedTick& before = recording_[tick - 1];
        const RecordedTick& now = recording_[tick];
        const int way = direction_of(now.input);
        const int was = direction_of(before.input);
        const bool was_moving = before.velocity.x != 0;
        const bool holds = now.input.has(Button::jump);
        const bool presses = holds && !before.input.has(Button::jump);
        held_ = way != 0 && way == was && now.on_floor && now.velocity.x != 0 ? held_ + 1 : 0;
        note(run, held_ > rate_ / 3);
        note(before.on_floor ? stop : let_go_in_air, was != 0 && way == 0 && was_moving);
        note(turn, before.on_floor && way != 0 && way != was && last_way_ == -way);
        note(steer, !before.on_floor && way != 0 && way != was);
        note(high_jump, holds && before.velocity.y < 0 && now.velocity.y >= 0 && !now.on_floor);
        note(short_jump, !holds && before.input.has(Button::jump) && before.velocity.y < 0 &&
                             in_air_ < rate_ / 5);
        if (presses && !before.on_floor) {
            note(late_jump, !has_risen_ && in_air_ < rate_ / 4);
            note(wall_jump, was != 0 && !was_moving);
            note(air_jump, has_risen_);
            pressed_at_ = tick;
        }
        note(early_jump, now.on_floor && !before.on_floor && pressed_at_ > 0 &&
                             static_cast<double>(tick - pressed_at_) < rate_ / 4);
        falling_ = now.velocity.y > 0 ? falling_ + 1 : 0;
        note(long_fall, falling_ > rate_ / 2);
        in_air_ = now.on_floor ? 0 : in_air_ + 1;
        has_risen_ = !now.on_floor && (has_risen_ || now.velocity.y < 0);
        last_way_ = way != 0 ? way : last_way_;
    }

private:
    void note(Move move, bool happens) {
        if (happens) {
            seen.insert(move);
        }
    }

    const Recording& recording_;
    double rate_;
    int held_ = 0;
    int in_air_ = 0;
    int falling_ = 0;
    int last_way_ = 0;
    std::size_t pressed_at_ = 0;
    bool has_risen_ = false;
};

} // namespace

Recording parse_recording(std::string_view csv) {
    const std::vector<std::string_view> lines = split_lines(csv);
    // A title may come before it.
    const auto found = std::ranges::find_if(lines, [](std::string_view line) {
        return lowercase(line).find("floor") != std::string::npos;
    });
    const std::size_t first = found != lines.end() ? found - lines.begin() : 0;
    const std::string_view heading = lines.empty() ? "" : lines[first];
    const std::size_t first_separator = heading.find_first_of(",;\t");
    const char separator =
        first_separator != std::string_view::npos ? heading[first_separator] : ',';
    const std::vector<std::string> columns = cells_of_row(heading, separator);
    std::array<std::size_t, recorded_columns.size()> places{};
    for (std::size_t index = 0; index < places.size(); ++index) {
        places[index] =
            std::ranges::find(columns, cells_of_row(recorded_columns[index], ',').front()) -
            columns.begin();
        if (places[index] == columns.size()) {
            throw Error(
                fmt::format("line {}", first + 1),
                fmt::format(
                    "expected the columns tick,x,y,vx,vy,on_floor in UTF-8, and found no {}",
                    recorded_columns[index]));
        }
    }
    Recording recording;
    for (std::size_t line = first + 1; line < lines.size(); ++line) {
        if (lines[line].find_first_not_of(",;\t ") == std::string_view::npos) {
            continue;
        }
        within(fmt::format("line {}", line + 1), [&] {
            const std::vector<std::string> cells = cells_of_row(lines[line], separator);
            const auto at = [&](std::size_t index) {
                return recorded_number(cells, places[index], recorded_columns[index]);
            };
            if (at(0) != static_cast<double>(recording.size() + 1)) {
                throw Error(fmt::format(
                    "expected tick {}, found {}: there is a row after each tick, from 1",
                    recording.size() + 1, at(0)));
            }
            if (recording.size() == most_recorded_ticks) {
                throw Error(fmt::format("past the limit of {} ticks", most_recorded_ticks));
            }
            recording.push_back({{}, {at(1), at(2)}, {at(3), at(4)}, at(5) != 0});
        });
    }
    return recording;
}

std::string format_recording(const Recording& recording) {
    std::string csv = "tick,x,y,vx,vy,on_floor\n";
    for (std::size_t tick = 0; tick < recording.size(); ++tick) {
        const RecordedTick& row = recording[tick];
        csv += fmt::format("{},{:.4f},{:.4f},{:.4f},{:.4f},{:d}\n", tick + 1, row.feet.x,
                           row.feet.y, row.velocity.x, row.velocity.y, row.on_floor);
    }
    return csv;
}

void add_inputs(Recording& recording, const Inputs& inputs) {
    // A death or an exit may end the rows early, but rows with no inputs are another run's.
    constexpr std::size_t slack = 2;
    if (recording.size() > inputs.size() + slack) {
        throw Error(
            fmt::format("the recording has {} and the inputs only {}; are they from the same run?",
                        counted(recording.size(), "tick"), inputs.size()));
    }
    if (count_answers(recording, inputs, 1) > 2 * count_answers(recording, inputs, 0) + 2) {
        recording.erase(recording.begin());
    }
    recording.resize(std::min(recording.size(), inputs.size()));
    for (std::size_t tick = 0; tick < recording.size(); ++tick) {
        recording[tick].input = inputs[tick];
    }
}

Inputs inputs_of(const Recording& recording) {
    Inputs inputs(recording.size());
    std::ranges::transform(recording, inputs.begin(), &RecordedTick::input);
    return inputs;
}

double ticks_a_second(const Recording& recording) {
    std::vector<double> rates;
    for (std::size_t tick = 1; tick < recording.size(); ++tick) {
        const double travel = length(recording[tick].feet - recording[tick - 1].feet);
        if (travel > 0.2 && recording[tick].velocity != Vec2{}) {
            rates.push_back(length(recording[tick].velocity) / travel);
        }
    }
    std::ranges::sort(rates);
    return rates.empty() ? 0 : rates[rates.size() / 2];
}

bool is_teleport(const Recording& recording, std::size_t tick, double rate) {
    constexpr double longest_push = 12;
    const RecordedTick& before = recording[tick - 1];
    const double speed = std::max(length(before.velocity), length(recording[tick].velocity));
    return length(recording[tick].feet - before.feet) > longest_push + 2 * speed / rate;
}

std::vector<WantedMove> wanted_moves(const Recording& recording, double rate) {
    // In the order of MoveWatch's.
    std::vector<WantedMove> moves{{"a run at full speed", true},
                                  {"a stop from a run", true},
                                  {"a turn"},
                                  {"a jump held to its top", true},
                                  {"a short tap of jump", true},
                                  {"steering in the air", true},
                                  {"letting go of the way in the air"},
                                  {"a jump just after a ledge"},
                                  {"a jump just before landing"},
                                  {"a jump in mid-air"},
                                  {"a jump against a wall"},
                                  {"a long fall"}};
    MoveWatch watch(recording, rate);
    for (std::size_t tick = 1; tick < recording.size(); ++tick) {
        watch.watch(tick);
    }
    for (const MoveWatch::Move move : watch.seen) {
        moves[move].is_seen = true;
    }
    return moves;
}

} // namespace ghostline

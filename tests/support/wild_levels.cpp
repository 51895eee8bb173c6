#include "support/wild_levels.h"

#include "base/text.h"
#include "support/levels.h"

#include <random>

namespace ghostline::test {
namespace {

constexpr int wild_cell = 16;
constexpr int wild_rows = 14;

/// Lays islands from left to right, with something on each and something in each gap.
class WildBuilder {
public:
    explicit WildBuilder(unsigned seed) : random_(seed), rows_(wild_rows, std::string(64, '.')) {}

    Project build() {
        rows_[floor_ - 1][1] = 'S';
        lay_island(between(3, 5));
        for (int left = between(1, 3); left > 0; --left) {
            add_gap();
            const int first = x_;
            lay_island(between(2, 7));
            add_obstacle(between(first, x_ - 1));
        }
        lay_island(2);
        rows_[floor_ - 1][x_ - 1] = 'E';
        for (std::string& row : rows_) {
            row.resize(x_);
        }
        Project project = level("\n" + join(rows_, "\n"));
        choose_hero(edit_first_area(project).settings);
        for (const auto& [position, kind] : entities_) {
            place(project, position, kind);
        }
        return project;
    }

private:
    /// Never call it in two arguments of one function, as compilers take those in different orders.
    int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }

    char block_or_spikes() { return "##^"[between(0, 2)]; }

    void choose_hero(AreaSettings& settings) {
        constexpr std::array movesets{Moveset::dash_slide, Moveset::dash_slide, Moveset::dodge_roll,
                                      Moveset::two_button, Moveset::classic};
        settings.moveset = movesets[between(0, movesets.size() - 1)];
        settings.abilities = {Ability::jump};
        for (const Ability ability : values_of<Ability>()) {
            if (moves_of(settings.moveset).has(ability) && between(0, 2) == 0) {
                settings.abilities.set(ability);
            }
        }
    }

    void add(Point cell, EntityKind kind) {
        entities_.emplace_back(cell * wild_cell, std::move(kind));
    }

    void paint(Rect cells, char symbol) {
        for_each_point(cells.clipped({0, 0, 64, wild_rows}), [&](Point cell) {
            char& there = rows_[cell.y][cell.x];
            there = there == 'S' ? there : symbol;
        });
    }

    void lay_island(int length) {
        const char top = "########==_<>%"[between(0, 13)];
        const bool floats = top == '=' || top == '%' || between(0, 2) == 0;
        paint({x_, floor_, length, floats ? 1 : wild_rows}, '#');
        paint({x_, floor_, length, 1}, x_ == 0 ? '#' : top);
        x_ += length;
    }

    Path path_to(Point cells) {
        return {.keys = {{0, {}}, {between(40, 150), cells * wild_cell}},
                .phase_ticks = between(0, 100)};
    }

    void add_gap() {
        const int width = between(0, 9);
        const int before =
            std::exchange(floor_, std::clamp(floor_ + between(-4, 3), 5, wild_rows - 2));
        const Point middle{x_ + width / 2, before - between(0, 3)};
        switch (between(0, 15)) {
        case 0:
            add({x_, before}, Platform{.path = path_to({width - 2, floor_ - before}),
                                       .passes_speed = between(0, 1) == 0});
            break;
        case 1:
            add(middle,
                Platform{.size = {24, 8}, .schedule = {true, between(30, 90), between(30, 90)}});
            break;
        case 2:
            add(middle, between(0, 1) == 0 ? falling_platform() : rising_platform());
            break;
        case 3:
            add(middle - Point{0, 2}, Killzone{.size = {16, 16}, .path = path_to({0, 4})});
            break;
        case 4:
            add(middle - Point{2, 2}, Wind{.direction = values_of<Direction>()[between(0, 3)],
                                           .speed = 40.0 * between(1, 6)});
            break;
        case 5:
            paint({x_, before, width, wild_rows}, '~');
            break;
        case 6:
            paint({middle.x, middle.y - 3, 1, between(2, 5)}, 'h');
            break;
        case 7:
            paint({x_ - 1, before - 1, 1, 1}, '*');
            break;
        case 8:
            paint({middle.x, middle.y - 1, 1, 1}, '+');
            break;
        case 9: {
            const char symbol = block_or_spikes();
            paint({middle.x, before - between(3, 8), between(1, 3), between(1, 4)}, symbol);
            break;
        }
        case 10:
            add({x_ - 1, before - between(1, 5)}, Upgrade{});
            break;
        default:
            break;
        }
        x_ += width;
    }

    void add_obstacle(int x) {
        const int above = floor_ - 1;
        switch (between(0, 13)) {
        case 0:
            return paint({x - 1, above, between(1, 4), 1}, '^');
        case 1: {
            const char symbol = block_or_spikes();
            return paint({x - 2, above - between(1, 3), between(2, 5), 1}, symbol);
        }
        case 2:
            return paint(Rect::between({x, floor_ - between(1, 5)}, {x + 1, floor_}), '#');
        case 3:
            return paint({x, above - 5, between(1, 2), 6}, '!');
        case 4:
            paint({x - 1, above, 1, 1}, '/');
            return paint({x, above, 1, 1}, '\\');
        case 5:
            paint({x, above - 9, 1, 10}, 'l');
            return paint({between(2, x - 1), above - between(1, 4), 1, 1}, 'k');
        case 6: {
            add({x, above - 9}, Gate{.size = {16, 160}});
            const Lever lever{.yields_to = YieldsTo::touch,
                              .mode = values_of<SwitchMode>()[between(0, 2)],
                              .on_ticks = between(60, 180)};
            return add({between(2, x - 1), above - between(0, 4)}, lever);
        }
        case 7:
            add({between(3, x), above - between(2, 6)}, Teleporter{});
            return add({x, above - 1}, Teleporter{.sends = false});
        case 8:
            return add(
                {x - 1, above - 4},
                Platform{.size = {32, 16}, .surface = Solidity::solid, .path = path_to({0, 4})});
        default:
            return;
        }
    }

    std::mt19937 random_;
    std::vector<std::string> rows_;
    std::vector<std::pair<Point, EntityKind>> entities_;
    int x_ = 0;
    int floor_ = wild_rows - 4;
};

} // namespace

Project wild_level(unsigned seed) {
    return WildBuilder(seed).build();
}

} // namespace ghostline::test

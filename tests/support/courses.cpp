#include "support/courses.h"

#include "base/text.h"

#include <random>

namespace ghostline::test {
namespace {

class CourseBuilder {
public:
    CourseBuilder(Size size, unsigned seed, bool has_devices)
        : has_devices_(has_devices), size_(size), random_(seed),
          rows_(size.height, std::string(size.width, '.')), floor_(size.height * 2 / 3) {}

    std::string build() {
        constexpr int longest_obstacle = 16;
        rows_[floor_ - 1][2] = 'S';
        lay_floor(6);
        while (x_ + longest_obstacle + 4 < size_.width) {
            has_devices_ ? add_device() : add_obstacle();
            lay_floor(has_devices_ ? between(2, 3) : between(4, 7));
        }
        lay_floor(size_.width - x_);
        rows_[floor_ - 1][size_.width - 3] = 'E';
        return join(rows_, "\n") + "\n";
    }

private:
    int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }

    void lay_floor(int length, char top = '#') {
        for (; length > 0; --length, ++x_) {
            for (int y = floor_; y < size_.height; ++y) {
                rows_[y][x_] = y == floor_ ? top : '#';
            }
        }
    }

    void shift_floor(int down) { floor_ = std::clamp(floor_ + down, 6, size_.height - 2); }

    void add_spikes(int length) {
        rows_[floor_ - 1].replace(x_, length, length, '^');
        lay_floor(length);
    }

    void add_ladder(int height) {
        const int bottom = floor_;
        shift_floor(-height);
        for (int y = bottom - 2; y > floor_; y -= 2) {
            rows_[y].replace(x_ - 3, 3, "===");
        }
    }

    void add_island() {
        rows_[floor_ - 1].replace(x_ + 3, 3, "===");
        x_ += 9;
    }

    void add_obstacle() {
        switch (between(0, 5)) {
        case 0:
            x_ += between(2, 5);
            break;
        case 1:
            shift_floor(between(-2, -1));
            break;
        case 2:
            shift_floor(between(2, 7));
            break;
        case 3:
            add_spikes(between(1, 3));
            break;
        case 4:
            add_ladder(between(4, 8));
            break;
        default:
            add_island();
        }
    }

    void fill_above(int height, char symbol) {
        for (int y = std::max(floor_ - height, 0); y < floor_; ++y) {
            rows_[y][x_] = symbol;
        }
    }

    void add_ramp(int rise) {
        for (int step = 0; step < std::abs(rise); ++step) {
            floor_ -= rise > 0 ? 1 : 0;
            lay_floor(1, rise > 0 ? '/' : '\\');
            floor_ += rise < 0 ? 1 : 0;
        }
    }

    /// A wall that is too high to jump, with something before it that helps.
    void add_cliff(char help) {
        const int height = floor_ > 16 ? between(5, 7) : 1;
        fill_above(help == 'h' ? height : 1, help);
        lay_floor(1);
        floor_ -= height;
    }

    void add_lock() {
        rows_[floor_ - between(1, 4)][x_] = 'k';
        lay_floor(3);
        fill_above(floor_, '#');
        fill_above(3, 'l');
        lay_floor(1);
    }

    void add_pool() {
        floor_ += 3;
        for (int left = between(4, 6); left > 0; --left) {
            fill_above(3, '~');
            lay_floor(1);
        }
        floor_ -= 3;
    }

    /// Each stretch has a ramp, and then a device or a surface.
    void add_device() {
        add_ramp(floor_ > size_.height - 8 ? 2 : -between(1, 2));
        rows_[floor_ - 5][x_] = '+';
        lay_floor(2);
        switch (between(0, 7)) {
        case 0:
            return add_cliff('h');
        case 1:
            return add_cliff('*');
        case 2:
        case 3:
            return add_lock();
        case 4:
            fill_above(6, '!');
            return lay_floor(1);
        case 5:
            return add_pool();
        case 6:
            return lay_floor(4, "_<>"[between(0, 2)]);
        default:
            rows_[floor_].replace(x_, 5, "%%%%%");
            x_ += 5;
        }
    }

    bool has_devices_;
    Size size_;
    std::mt19937 random_;
    std::vector<std::string> rows_;
    int x_ = 0;
    int floor_;
};

} // namespace

std::string random_course(Size size, unsigned seed) {
    return CourseBuilder(size, seed, false).build();
}

std::string random_device_course(Size size, unsigned seed) {
    return CourseBuilder(size, seed, true).build();
}

std::string mirrored(std::string_view sketch) {
    const std::vector<std::string_view> lines = split_lines(sketch);
    const std::size_t width = std::ranges::max(lines, {}, &std::string_view::size).size();
    std::string result;
    for (const std::string_view line : lines) {
        result.append(width - line.size(), '.').append(line.rbegin(), line.rend()).append("\n");
    }
    constexpr std::string_view sided = "/\\<>";
    for (char& symbol : result) {
        const std::size_t index = sided.find(symbol);
        symbol = index != std::string_view::npos ? sided[index ^ 1] : symbol;
    }
    return result;
}

} // namespace ghostline::test

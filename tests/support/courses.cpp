#include "support/courses.h"

#include "base/text.h"

#include <random>

namespace ghostline::test {
namespace {

class CourseBuilder {
public:
    CourseBuilder(Size size, unsigned seed)
        : size_(size), random_(seed), rows_(size.height, std::string(size.width, '.')),
          floor_(size.height * 2 / 3) {}

    std::string build() {
        constexpr int longest_obstacle = 16;
        rows_[floor_ - 1][2] = 'S';
        lay_floor(6);
        while (x_ + longest_obstacle + 4 < size_.width) {
            add_obstacle();
            lay_floor(between(4, 7));
        }
        lay_floor(size_.width - x_);
        rows_[floor_ - 1][size_.width - 3] = 'E';
        return join(rows_, "\n") + "\n";
    }

private:
    int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }

    void lay_floor(int length) {
        for (; length > 0; --length, ++x_) {
            for (int y = floor_; y < size_.height; ++y) {
                rows_[y][x_] = '#';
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

    Size size_;
    std::mt19937 random_;
    std::vector<std::string> rows_;
    int x_ = 0;
    int floor_;
};

} // namespace

std::string random_course(Size size, unsigned seed) {
    return CourseBuilder(size, seed).build();
}

std::string mirrored(std::string_view sketch) {
    const std::vector<std::string_view> lines = split_lines(sketch);
    const std::size_t width = std::ranges::max(lines, {}, &std::string_view::size).size();
    std::string result;
    for (const std::string_view line : lines) {
        result.append(width - line.size(), '.').append(line.rbegin(), line.rend()).append("\n");
    }
    return result;
}

} // namespace ghostline::test

#include "geometry/bearing.h"

#include <bit>

namespace ghostline {
namespace {

constexpr std::int64_t fine_one = 1 << 30;

/// Taylor's series: from 2, the cosine; from 3, the sine over the angle.
std::int64_t series(std::int64_t angle_squared, std::int64_t first) {
    std::int64_t sum = fine_one;
    for (std::int64_t term = first + 6; term >= first; term -= 2) {
        sum = fine_one - sum * angle_squared / fine_one / (term * (term - 1));
    }
    return sum;
}

} // namespace

std::int64_t square_root(std::int64_t value) {
    if (value < 2) {
        return value;
    }
    const auto bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value)));
    std::int64_t root = std::int64_t{1} << ((bits + 1) / 2);
    while (root > value / root) {
        root = (root + value / root) / 2;
    }
    return root;
}

Bearing turned(Bearing bearing, Turn turn) {
    constexpr Turn quarter = 1U << 30;
    constexpr std::int64_t half_pi = 1'686'629'713;
    const Turn quarters = (turn + quarter / 2) / quarter;
    for (Turn done = 0; done < quarters; ++done) {
        bearing = {-bearing.y, bearing.x};
    }
    const std::int64_t angle =
        static_cast<std::int32_t>(turn - quarters * quarter) * half_pi / fine_one;
    const std::int64_t squared = angle * angle / fine_one;
    const std::int64_t cosine = series(squared, 2);
    const std::int64_t sine = series(squared, 3) * angle / fine_one;
    return {static_cast<Share>((bearing.x * cosine - bearing.y * sine) / fine_one),
            static_cast<Share>((bearing.x * sine + bearing.y * cosine) / fine_one)};
}

Bearing bearing_of(Position offset, Bearing otherwise) {
    const Length longest = std::max(std::abs(offset.x), std::abs(offset.y));
    if (longest == 0) {
        return otherwise;
    }
    offset = longest > fine_one ? offset / (longest / fine_one + 1) : offset * (fine_one / longest);
    const Position unit =
        offset * fixed_one / square_root(offset.x * offset.x + offset.y * offset.y);
    return {static_cast<Share>(unit.x), static_cast<Share>(unit.y)};
}

/// (v·v - s²)t² + 2(p·v)t + p·p = 0 is solved for the closing speed |p|/t. The smallest time is
/// then the largest root, the linear case needs no branch, and nothing overflows at any distance.
Bearing lead_target(Position offset, Velocity velocity, Speed bullet_speed) {
    const Bearing straight = bearing_of(offset);
    const Position course = widened(velocity);
    const Length away = (course.x * straight.x + course.y * straight.y) / fixed_one;
    const Length discriminant = away * away + Length{bullet_speed} * bullet_speed -
                                course.x * course.x - course.y * course.y;
    if (discriminant < 0) {
        return straight;
    }
    const Length closing = square_root(discriminant) - away;
    return closing > 0 ? bearing_of(course + widened(straight) * closing / fixed_one, straight)
                       : straight;
}

} // namespace ghostline

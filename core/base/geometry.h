// Points and rectangles. Y grows downwards, and a rectangle excludes its right and bottom edges.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>

namespace ghostline {

template <class T>
struct BasicPoint {
    T x{};
    T y{};

    auto operator<=>(const BasicPoint&) const = default;
    constexpr BasicPoint operator+(BasicPoint other) const { return {x + other.x, y + other.y}; }
    constexpr BasicPoint operator-(BasicPoint other) const { return {x - other.x, y - other.y}; }
    constexpr BasicPoint operator*(T factor) const { return {x * factor, y * factor}; }
    constexpr BasicPoint operator/(T divisor) const { return {x / divisor, y / divisor}; }
    constexpr BasicPoint& operator+=(BasicPoint other) { return *this = *this + other; }
};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

template <class T>
struct BasicRect {
    T x{};
    T y{};
    T width{};
    T height{};

    static constexpr BasicRect between(BasicPoint<T> a, BasicPoint<T> b) {
        const BasicPoint<T> low{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {low.x, low.y, std::max(a.x, b.x) - low.x, std::max(a.y, b.y) - low.y};
    }

    bool operator==(const BasicRect&) const = default;
    constexpr T right() const { return x + width; }
    constexpr T bottom() const { return y + height; }
    constexpr BasicPoint<T> origin() const { return {x, y}; }
    constexpr BasicPoint<T> end() const { return {right(), bottom()}; }
    constexpr BasicPoint<T> extent() const { return {width, height}; }
    constexpr Size size() const { return {width, height}; }
    constexpr BasicPoint<T> centre() const { return {x + width / 2, y + height / 2}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }

    constexpr bool contains(BasicPoint<T> point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    constexpr bool overlaps(const BasicRect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    constexpr BasicRect moved(BasicPoint<T> by) const {
        return {x + by.x, y + by.y, width, height};
    }
    constexpr BasicRect grown(T margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    constexpr BasicRect clipped(const BasicRect& other) const {
        const BasicPoint<T> low{std::max(x, other.x), std::max(y, other.y)};
        return {low.x, low.y, std::max(T{}, std::min(right(), other.right()) - low.x),
                std::max(T{}, std::min(bottom(), other.bottom()) - low.y)};
    }
    constexpr BasicRect joined(const BasicRect& other) const {
        return between({std::min(x, other.x), std::min(y, other.y)},
                       {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
    }
};

/// Whole pixels or cells: what documents store.
using Point = BasicPoint<int>;
using Rect = BasicRect<int>;

/// Fractions of a pixel: what pointers and pictures use. Floats would jitter in large areas.
using Vec2 = BasicPoint<double>;
using RectF = BasicRect<double>;

constexpr int floor_div(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr Point floor_div(Point point, int divisor) {
    return {floor_div(point.x, divisor), floor_div(point.y, divisor)};
}

/// The squares of a grid with the given pitch that `rect` touches.
constexpr Rect cover(Rect rect, int pitch) {
    return Rect::between(floor_div(rect.origin(), pitch),
                         floor_div(rect.end() + Point{pitch - 1, pitch - 1}, pitch));
}

constexpr Rect rect_at(Point origin, Size size) {
    return {origin.x, origin.y, size.width, size.height};
}

constexpr Point to_point(Size size) {
    return {size.width, size.height};
}

constexpr Vec2 to_real(Point point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

constexpr RectF to_real(Rect rect) {
    return RectF::between(to_real(rect.origin()), to_real(rect.end()));
}

inline int rounded(double value) {
    return static_cast<int>(std::floor(value + 0.5));
}

inline Point rounded(Vec2 point) {
    return {rounded(point.x), rounded(point.y)};
}

inline Point floored(Vec2 point) {
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

/// The smallest whole rectangle around `rect`.
inline Rect enclosing(const RectF& rect) {
    return Rect::between(floored(rect.origin()), floored(rect.end() * -1.0) * -1);
}

inline double length(Vec2 vector) {
    return std::hypot(vector.x, vector.y);
}

/// Visits every point of `rect`, row by row.
template <class Visit>
void for_each_point(Rect rect, Visit visit) {
    for (int y = rect.y; y < rect.bottom(); ++y) {
        for (int x = rect.x; x < rect.right(); ++x) {
            visit(Point{x, y});
        }
    }
}

} // namespace ghostline

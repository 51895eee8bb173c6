#include "geometry/face.h"

#include <numeric>

namespace ghostline {
namespace {

/// A face and a box as they would be if the box moved down or up.
struct Encounter {
    /// The ends of the face that the box would meet first and last.
    Position nearer;
    Position further;
    Point step;
    Box box;
    /// The side, in x, to which the face runs from its nearer end.
    int side = 0;

    /// The x at which the box would touch it first.
    Length first_touch() const { return std::clamp(nearer.x, box.x, box.right()); }
    /// The nearer end meets the box's front, and not its corner.
    bool is_end_on() const { return nearer.x > box.x && nearer.x < box.right(); }
};

template <class T>
constexpr BasicPoint<T> swapped(BasicPoint<T> point) {
    return {point.y, point.x};
}

template <Motion motion>
std::optional<Encounter> encounter(const Face& face, const Box& box, int direction) {
    const Box& bounds = face.bounds;
    Encounter met{face.from, face.to, face.step, box};
    if constexpr (motion == Motion::across) {
        if (face.step.y * direction >= 0 || bounds.y >= box.bottom() || box.y >= bounds.bottom()) {
            return std::nullopt;
        }
        met = {swapped(face.from),
               swapped(face.to),
               swapped(face.step),
               {box.y, box.x, box.height, box.width}};
    } else if (face.step.x * direction <= 0 || bounds.x >= box.right() || box.x >= bounds.right()) {
        return std::nullopt;
    }
    if (met.step.y * direction < 0) {
        std::swap(met.nearer, met.further);
    }
    met.side = sign(met.further.x - met.nearer.x);
    return met;
}

} // namespace

Face::Face(Position start, Position end, Surface its_surface, Id its_block)
    : from(start), to(end), bounds(Box::between(start, end)), surface(its_surface),
      block(its_block) {
    const Position way = (end - start) / std::gcd(end.x - start.x, end.y - start.y);
    step = {static_cast<int>(way.x), static_cast<int>(way.y)};
}

template <Motion motion>
std::optional<Length> gap_to(const Face& face, const Box& box, int direction) {
    const std::optional<Encounter> met = encounter<motion>(face, box, direction);
    if (!met) {
        return std::nullopt;
    }
    // Only feet that are on or above a one-way slope meet it, and not at a joint within it.
    if (!face.surface.is_solid() &&
        (motion == Motion::across ? !face.is_floor() || met->nearer.x < met->box.right()
                                  : face.is_continued && met->is_end_on())) {
        return std::nullopt;
    }
    const Length touch = y_on_line(met->nearer, met->step, met->first_touch(), -direction);
    return direction > 0 ? touch - met->box.bottom() : met->box.y - touch;
}

template <Motion motion>
Length deflection_by(const Face& face, const Box& box, Length distance) {
    const int direction = sign(distance);
    if (!face.is_slanted() || face.is_gentle() != (motion == Motion::across) ||
        gap_to<motion>(face, box, direction) != 0) {
        return 0;
    }
    const Encounter met = *encounter<motion>(face, box, direction);
    if (met.is_end_on()) {
        return 0;
    }
    const Length goal = direction > 0 ? std::min(met.box.bottom() + distance, met.further.y)
                                      : std::max(met.box.y + distance, met.further.y);
    return y_on_line(swapped(met.nearer), swapped(met.step), goal, met.side) - met.first_touch();
}

template std::optional<Length> gap_to<Motion::across>(const Face&, const Box&, int);
template std::optional<Length> gap_to<Motion::upright>(const Face&, const Box&, int);
template Length deflection_by<Motion::across>(const Face&, const Box&, Length);
template Length deflection_by<Motion::upright>(const Face&, const Box&, Length);

} // namespace ghostline

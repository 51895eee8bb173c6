#include "sheets/faults.h"

#include "sheets/colors.h"

namespace ghostline::sheets {
namespace {

/// One of the two borders of a contact.
struct Face {
    const Border& border;
    const BorderHabits& habits;
};

/// A contact as seen from the border under suspicion.
struct Suspicion {
    Face own;
    Face other;
    int visible = 0;
    int leeway = 0;

    Suspicion reversed() const { return {other, own, visible, leeway}; }
    int step_at(int row) const { return contrast(own.border.at(row), other.border.at(row)); }
    bool is_outline_step_at(int row) const {
        return is_outline_step(own.border.at(row), other.border.at(row));
    }
};

/// Whether the own border's colour in a row comes up in some part of the other's quarter.
bool reappears(const Suspicion& suspicion, int row, Rect part) {
    const Image& rows = suspicion.other.border.rows;
    const Color color = suspicion.own.border.at(row);
    bool found = false;
    for_each_point(part.clipped(rows.bounds()), [&](Point point) {
        found = found || contrast(rows.at(point), color) < suspicion.visible;
    });
    return found;
}

bool reappears_nearby(const Suspicion& suspicion, int row) {
    const int leeway = suspicion.leeway;
    return reappears(suspicion, row, {0, row - leeway, 2 * leeway, 2 * leeway + 1});
}

/// Near the middle of the side it may carry on in the other half, out of sight.
bool carries_on_nearby(const Suspicion& suspicion, int row) {
    const Border& border = suspicion.own.border;
    const int from_middle = border.start == 0 ? border.length() - 1 - row : row;
    return from_middle < suspicion.leeway || reappears_nearby(suspicion, row);
}

/// A freehand outline that steps by a pixel here, as it does everywhere else.
bool merely_wanders(const Suspicion& suspicion, int row) {
    const BorderHabits& habits = suspicion.own.habits;
    return !habits.is_exact && habits.rows[row].is_uneven && carries_on_nearby(suspicion, row);
}

/// The first sign: a colour that belongs nowhere near here stops at the border.
bool is_stray(const Suspicion& suspicion, int row) {
    return !suspicion.own.habits.rows[row].is_familiar && !suspicion.own.border.is_cut &&
           !reappears_nearby(suspicion, row);
}

/// Freehand art has lone specks of all colours.
bool has_stray_patch(const Suspicion& suspicion, int row) {
    const int leeway = suspicion.leeway;
    const auto is_stray_too = [&](int next) {
        return next >= 0 && next < suspicion.own.border.length() && is_stray(suspicion, next);
    };
    return is_stray(suspicion, row) &&
           (suspicion.own.habits.is_exact || is_stray_too(row - leeway) ||
            is_stray_too(row + leeway) || suspicion.is_outline_step_at(row));
}

/// Grass may simply end at an inner corner. It is a fault only if the corner tries to take up the
/// band and misses. The very corner pixel answers to two edges, and cannot always match both.
bool misses_inner_corner(const Suspicion& suspicion, int row) {
    const Border& rim = suspicion.own.border;
    if (row == (rim.start == 0 ? 0 : rim.length() - 1)) {
        return false;
    }
    const Rect whole_border{0, 0, 1, rim.length()};
    return suspicion.is_outline_step_at(row) ||
           (reappears(suspicion, row, whole_border) &&
            reappears(suspicion.reversed(), row, whole_border));
}

/// The second sign: a straight band runs into a different one. It needs no other tile to compare
/// with, so it finds the fault that all the tiles share.
bool breaks_band(const Suspicion& suspicion, int row) {
    const Face own = suspicion.own;
    const Face other = suspicion.other;
    if (!own.habits.rows[row].ends_band || own.border.crossing == Crossing::inner ||
        merely_wanders(suspicion, row) || merely_wanders(suspicion.reversed(), row)) {
        return false;
    }
    if (other.border.crossing == Crossing::inner) {
        return misses_inner_corner(suspicion, row);
    }
    return other.habits.rows[row].ends_band || suspicion.is_outline_step_at(row);
}

/// How the border that the other tiles agree on would meet the other one.
int expected_step_at(const Suspicion& suspicion, int row) {
    const std::optional<Color> expected = suspicion.own.habits.rows[row].expected;
    return contrast(expected.value_or(suspicion.own.border.at(row)),
                    suspicion.other.border.at(row));
}

/// A variant differs from the other tiles too, but joins about as well as they do.
bool joins_worse_than_expected(const Suspicion& suspicion) {
    int found = 0;
    int expected = 0;
    for (int row = 0; row < suspicion.own.border.length(); ++row) {
        found += suspicion.step_at(row);
        expected += expected_step_at(suspicion, row);
    }
    return 2 * found >= 3 * expected + 4 * suspicion.visible;
}

/// The third sign: the other tiles agree on a colour here, and it would join better.
bool is_odd_one_out(const Suspicion& suspicion, int row) {
    return suspicion.step_at(row) >= expected_step_at(suspicion, row) + suspicion.visible &&
           !suspicion.own.border.is_cut && !merely_wanders(suspicion, row) &&
           joins_worse_than_expected(suspicion);
}

/// The fourth sign: the border is a far sharper line than any inside the two quarters.
bool is_sharp_line(const Suspicion& suspicion) {
    const Face own = suspicion.own;
    const Face other = suspicion.other;
    if (own.border.crossing == Crossing::inner || other.border.crossing == Crossing::inner) {
        return false;
    }
    int sum = 0;
    int rows = 0;
    for (int row = 0; row < own.border.length(); ++row) {
        sum += suspicion.step_at(row);
        rows += suspicion.step_at(row) >= 2 * suspicion.visible ? 1 : 0;
    }
    const int roughness = std::max(own.habits.roughness, other.habits.roughness);
    return 2 * rows >= own.border.length() && sum > 2 * roughness + rows * suspicion.visible / 2;
}

bool is_at_fault(const Suspicion& suspicion, int row) {
    const Habit& own = suspicion.own.habits.rows[row];
    const Habit& other = suspicion.other.habits.rows[row];
    if (own.is_texture && other.is_texture) {
        return own.is_one_color && other.is_one_color && is_odd_one_out(suspicion, row);
    }
    return has_stray_patch(suspicion, row) || breaks_band(suspicion, row) ||
           is_odd_one_out(suspicion, row);
}

} // namespace

std::vector<int> faulty_rows(const Borders& borders, const Habits& habits, Contact contact) {
    const Suspicion suspicion{{borders.all[contact.first], habits.borders[contact.first]},
                              {borders.all[contact.second], habits.borders[contact.second]},
                              habits.visible,
                              habits.leeway};
    const bool is_sharp = is_sharp_line(suspicion);
    std::vector<int> rows;
    for (int row = 0; row < suspicion.own.border.length(); ++row) {
        if (suspicion.step_at(row) >= habits.visible &&
            (is_sharp || is_at_fault(suspicion, row) || is_at_fault(suspicion.reversed(), row))) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace ghostline::sheets

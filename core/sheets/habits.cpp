#include "sheets/habits.h"

#include "sheets/colors.h"

namespace ghostline::sheets {
namespace {

using Peers = std::vector<const Border*>;

int visible_contrast(std::span<const Border> borders) {
    int darkest = 255;
    int lightest = 0;
    for (const Border& border : borders) {
        for (int row = 0; row < border.length(); ++row) {
            if (const Color color = border.at(row); color.alpha > 127) {
                const int light = std::max({color.red, color.green, color.blue});
                darkest = std::min(darkest, light);
                lightest = std::max(lightest, light);
            }
        }
    }
    return std::clamp((lightest - darkest) / 6, 10, 24);
}

bool row_has(const Border& border, int row, Color color, int visible) {
    const Color* first = border.rows.row(row);
    return std::any_of(first, first + border.depth(),
                       [&](Color each) { return contrast(each, color) < visible; });
}

/// Drawn outlines wander, so the rows on either side count too.
bool has_nearby(const Border& border, int row, Color color, int visible) {
    const int reach = 1 + border.length() / 16;
    for (int each = std::max(0, row - reach); each < std::min(border.length(), row + reach + 1);
         ++each) {
        if (row_has(border, each, color, visible)) {
            return true;
        }
    }
    return false;
}

bool is_band(const Border& border, int row, int visible) {
    const Color* first = border.rows.row(row);
    return std::all_of(first, first + border.depth(),
                       [&](Color each) { return contrast(each, *first) < visible; });
}

/// A colour of the terrain's inside.
struct Swatch {
    Color color;
    Point first_tile;
    bool is_shared = false;
};

void add_swatch(std::vector<Swatch>& swatches, const Border& border, Color color, int visible) {
    const auto known = std::ranges::find_if(swatches, [&](const Swatch& swatch) {
        return 2 * contrast(swatch.color, color) < visible;
    });
    if (known == swatches.end()) {
        swatches.push_back({color, border.tile});
    } else if (known->first_tile != border.tile) {
        known->is_shared = true;
    }
}

/// The colours that several tiles use away from any outline.
std::vector<Swatch> texture_of(std::span<const Border> borders, int visible) {
    std::vector<Swatch> swatches;
    for (const Border& border : borders) {
        if (border.crossing != Crossing::fill || border.is_cut) {
            continue;
        }
        const int stride = 1 + border.length() / 24;
        for (int row = 0; row < border.length(); row += stride) {
            for (int depth = 0; depth < border.depth(); depth += stride) {
                add_swatch(swatches, border, border.rows.at({depth, row}), visible);
            }
        }
    }
    std::erase_if(swatches, [](const Swatch& swatch) { return !swatch.is_shared; });
    return swatches;
}

/// The borders of other tiles whose rows lie as far from the outline as this one's.
Peers peers_of(std::span<const Border> borders, const Border& border) {
    Peers peers;
    for (const Border& other : borders) {
        const bool same_crossing =
            other.crossing == border.crossing ||
            (border.crossing == Crossing::inner && other.crossing == Crossing::rim);
        if (same_crossing && other.side == border.side && other.start == border.start &&
            other.tile != border.tile) {
            peers.push_back(&other);
        }
    }
    return peers;
}

/// Those of the peers that could take this border's place.
Peers twins_among(Peers peers, const Border& border) {
    std::erase_if(peers, [&](const Border* other) {
        return other->crossing != border.crossing || other->leads != border.leads ||
               other->is_cut != border.is_cut;
    });
    return peers;
}

std::optional<Color> agreed_color(const Peers& twins, int row, int visible) {
    if (twins.size() < 2) {
        return std::nullopt;
    }
    // Three in four must agree, so one of the first few is among them.
    for (std::size_t index = 0; index <= twins.size() / 4; ++index) {
        const Color color = twins[index]->at(row);
        const auto votes = std::ranges::count_if(
            twins, [&](const Border* twin) { return contrast(twin->at(row), color) < visible; });
        if (4 * votes >= 3 * std::ssize(twins)) {
            return color;
        }
    }
    return std::nullopt;
}

bool are_copies(const Peers& twins) {
    return std::ranges::any_of(twins, [&](const Border* one) {
        const auto copies = std::ranges::count_if(
            twins, [&](const Border* twin) { return twin->rows == one->rows; });
        return copies >= 2 && 2 * copies > std::ssize(twins);
    });
}

bool is_familiar(Color color, const Peers& peers, int row, bool is_exact, int visible) {
    return peers.empty() || std::ranges::any_of(peers, [&](const Border* peer) {
               return is_exact ? row_has(*peer, row, color, visible)
                               : has_nearby(*peer, row, color, 3 * visible / 2);
           });
}

bool is_uneven(const Peers& peers, int row, int visible) {
    const auto bands = std::ranges::count_if(
        peers, [&](const Border* peer) { return is_band(*peer, row, visible); });
    return 3 * bands < 2 * std::ssize(peers);
}

bool is_texture(Color color, std::span<const Swatch> texture, int visible) {
    return std::ranges::any_of(
        texture, [&](const Swatch& swatch) { return contrast(swatch.color, color) < visible; });
}

} // namespace

Habits habits_of(std::span<const Border> borders) {
    const int visible = visible_contrast(borders);
    const std::vector<Swatch> texture = texture_of(borders, visible);
    Habits habits{visible};
    for (const Border& border : borders) {
        const Peers peers = peers_of(borders, border);
        const Peers twins = twins_among(peers, border);
        BorderHabits own{.is_exact = are_copies(twins)};
        for (int row = 0; row < border.length(); ++row) {
            const Color color = border.at(row);
            own.rows.push_back(
                {.is_texture = is_texture(color, texture, visible),
                 .is_familiar = is_familiar(color, peers, row, own.is_exact, visible),
                 .ends_band = is_band(border, row, visible),
                 .is_uneven = is_uneven(peers, row, visible),
                 .expected = agreed_color(twins, row, visible)});
        }
        habits.borders.push_back(std::move(own));
    }
    return habits;
}

} // namespace ghostline::sheets

#include "sheets/border_stats.h"

#include "sheets/colors.h"

#include <numeric>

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

int leeway_of(std::span<const Border> borders) {
    int enlargement = 0;
    for (const Border& border : borders) {
        for (int row = 1; row < border.length(); ++row) {
            if (border.at(row) != border.at(row - 1)) {
                enlargement = std::gcd(enlargement, row);
            }
        }
    }
    const int length = borders.empty() ? 0 : borders.front().length();
    return std::max({1, length / 16, std::min(enlargement, length / 8)});
}

int roughness_of(const Border& border) {
    int roughest = 0;
    for (int depth = 1; depth < border.depth(); ++depth) {
        int sum = 0;
        for (int row = 0; row < border.length(); ++row) {
            sum += contrast(border.rows.at({depth - 1, row}), border.rows.at({depth, row}));
        }
        roughest = std::max(roughest, sum);
    }
    return roughest;
}

/// In brickwork the mortar runs through the middle of most tiles, just as it does between them.
int usual_middle_step(std::span<const Border> borders, Side side) {
    std::vector<int> steps;
    for (const Border& border : borders) {
        if (border.side == side) {
            steps.push_back(border.middle_step);
        }
    }
    std::ranges::sort(steps);
    return steps.empty() ? 0 : steps[steps.size() / 2];
}

bool row_has(const Border& border, int row, Color color, int visible) {
    const Color* first = border.rows.row(row);
    return std::any_of(first, first + border.depth(),
                       [&](Color each) { return contrast(each, color) < visible; });
}

/// Drawn outlines wander, so the rows on either side count too.
bool has_nearby(const Border& border, int row, int reach, Color color, int visible) {
    for (int each = std::max(0, row - reach); each < std::min(border.length(), row + reach + 1);
         ++each) {
        if (row_has(border, each, color, visible)) {
            return true;
        }
    }
    return false;
}

/// A colour of the terrain's inside.
struct TextureColor {
    Color color;
    Point first_tile;
    bool is_shared = false;
};

void add_texture_color(std::vector<TextureColor>& shades, const Border& border, Color color,
                       int visible) {
    const auto known = std::ranges::find_if(shades, [&](const TextureColor& shade) {
        return 2 * contrast(shade.color, color) < visible;
    });
    if (known == shades.end()) {
        shades.push_back({color, border.tile});
    } else if (known->first_tile != border.tile) {
        known->is_shared = true;
    }
}

/// The colours that several tiles use away from any outline.
std::vector<TextureColor> texture_of(std::span<const Border> borders, int visible) {
    std::vector<TextureColor> shades;
    for (const Border& border : borders) {
        if (border.crossing != Crossing::fill || border.is_cut) {
            continue;
        }
        const int stride = 1 + border.length() / 24;
        for (int row = 0; row < border.length(); row += stride) {
            for (int depth = 0; depth < border.depth(); depth += stride) {
                add_texture_color(shades, border, border.rows.at({depth, row}), visible);
            }
        }
    }
    std::erase_if(shades, [](const TextureColor& shade) { return !shade.is_shared; });
    return shades;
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

bool has_same_pixels(const Border& a, const Border& b) {
    for (int row = 0; row < a.length(); ++row) {
        if (a.at(row) != b.at(row)) {
            return false;
        }
    }
    return true;
}

int color_changes_along(const Border& border) {
    int changes = 0;
    for (int row = 1; row < border.length(); ++row) {
        changes += border.at(row) == border.at(row - 1) ? 0 : 1;
    }
    return changes;
}

/// Whether most of the twins share a border, in a way that cannot be chance.
bool are_copies(const Peers& twins) {
    return std::ranges::any_of(twins, [&](const Border* one) {
        const bool is_telling = twins.size() >= 5 || color_changes_along(*one) >= 4;
        const auto copies = std::ranges::count_if(twins, [&](const Border* twin) {
            return is_telling ? has_same_pixels(*twin, *one) : twin->rows == one->rows;
        });
        return copies >= 2 && 4 * copies >= 3 * std::ssize(twins);
    });
}

bool is_familiar(Color color, const Peers& peers, int row, bool is_exact, const SheetStats& stats) {
    return peers.empty() || std::ranges::any_of(peers, [&](const Border* peer) {
               return is_exact ? row_has(*peer, row, color, stats.visible)
                               : has_nearby(*peer, row, stats.leeway, color, 3 * stats.visible / 2);
           });
}

/// What a row shows without looking at other tiles.
RowStats stats_of_row(const Border& border, int row, std::span<const TextureColor> texture,
                      int visible) {
    const auto is_texture = [&](Color color) {
        return std::ranges::any_of(texture, [&](const TextureColor& shade) {
            return contrast(shade.color, color) < visible;
        });
    };
    const std::span colors(border.rows.row(row), border.depth());
    const bool is_one_color = std::ranges::all_of(
        colors, [&](Color color) { return contrast(color, colors.front()) < visible; });
    return {.is_texture = is_texture(colors.front()),
            .is_one_color = is_one_color,
            .ends_band = is_one_color || std::ranges::all_of(colors, is_texture)};
}

void compare_with_peers(SheetStats& stats, std::span<const Border> borders, std::size_t index) {
    const Border& border = borders[index];
    const Peers peers = peers_of(borders, border);
    const Peers twins = twins_among(peers, border);
    BorderStats& own = stats.borders[index];
    own.is_exact = are_copies(twins);
    for (int row = 0; row < border.length(); ++row) {
        const auto bands = std::ranges::count_if(peers, [&](const Border* peer) {
            return stats.borders[peer - borders.data()].rows[row].ends_band;
        });
        RowStats& row_stats = own.rows[row];
        row_stats.is_uneven = 3 * bands < 2 * std::ssize(peers);
        row_stats.is_familiar = is_familiar(border.at(row), peers, row, own.is_exact, stats);
        row_stats.expected = agreed_color(twins, row, stats.visible);
    }
}

} // namespace

SheetStats stats_of(std::span<const Border> borders) {
    SheetStats stats{visible_contrast(borders), leeway_of(borders)};
    const std::vector<TextureColor> texture = texture_of(borders, stats.visible);
    const int east_step = usual_middle_step(borders, Side::east);
    const int south_step = usual_middle_step(borders, Side::south);
    for (const Border& border : borders) {
        const int middle_step = border.side == Side::east ? east_step : south_step;
        BorderStats own{.roughness = std::max(roughness_of(border), middle_step)};
        for (int row = 0; row < border.length(); ++row) {
            own.rows.push_back(stats_of_row(border, row, texture, stats.visible));
        }
        stats.borders.push_back(std::move(own));
    }
    for (std::size_t index = 0; index < borders.size(); ++index) {
        compare_with_peers(stats, borders, index);
    }
    return stats;
}

} // namespace ghostline::sheets

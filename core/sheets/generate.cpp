#include "sheets/generate.h"

#include "base/text.h"
#include "image/image.h"

#include <fmt/core.h>

namespace ghostline::sheets {

std::string describe(const Improvised& improvised) {
    constexpr std::array shapes{"outer corner", "floor or ceiling", "wall", "inner corner", "fill"};
    const auto tile = [&](std::size_t index) {
        return fmt::format("({}, {})", improvised.tiles[index].x, improvised.tiles[index].y);
    };
    return fmt::format("the {} {}, {}", replaced(name_of(improvised.piece.corner), '_', ' '),
                       shapes[index_of(improvised.piece.shape)],
                       improvised.tiles.size() == 1
                           ? "for which tile " + tile(0) + " stands in"
                           : "mitred from the edges of tiles " + tile(0) + " and " + tile(1));
}

void note_improvised(const Recipe& recipe, std::vector<Improvised>& all) {
    for (const Patch& patch : recipe) {
        if (!patch.is_stand_in && patch.cuttings.size() == 1) {
            continue;
        }
        const auto place = std::ranges::lower_bound(all, *patch.piece, {}, &Improvised::piece);
        if (place == all.end() || place->piece != *patch.piece) {
            Improvised& added = *all.insert(place, {*patch.piece, {patch.cuttings[0].from.tile}});
            if (!patch.is_stand_in) {
                added.tiles.push_back(patch.cuttings[1].from.tile);
            }
        }
    }
}

Generated generate(const Image& source, const Format& from, const Layout& to, bool dual_grid) {
    check_holds(source, from);
    const Format format{&to, dual_grid ? kinds_of(to).back() : to.kind, {from.geometry.tile}};
    Generated result{Image(format.sheet_size()), format};
    std::vector<AutotileTile> drawn = tiles_of(*from.layout);
    std::erase_if(drawn, [&](const AutotileTile& tile) {
        return is_blank(source, from.geometry, tile.tile);
    });
    if (drawn.empty()) {
        return result;
    }
    const Assembly assembly(source, from.geometry, from.kind, drawn);
    for_each_point(rect_at({}, to.cells), [&](Point cell) {
        if (const int mask = to.mask_at(cell); mask != unused_cell) {
            const Recipe recipe = assembly.recipe_for(format.kind, mask);
            draw_recipe(source, from.geometry, recipe, result.image,
                        format.geometry.source(cell).origin());
            note_improvised(recipe, result.improvised);
        }
    });
    return result;
}

} // namespace ghostline::sheets

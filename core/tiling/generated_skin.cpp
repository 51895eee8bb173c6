#include "tiling/generated_skin.h"

#include "sheets/blob.h"
#include "sheets/layouts.h"

#include <map>
#include <numeric>

namespace ghostline {
namespace {

using sheets::Recipe;
using sheets::TilePart;

constexpr int most_turns = 64;
/// Variants and frames past this many pixels, in all the frames of a file, are left out.
constexpr std::int64_t most_generated_pixels = 32'000'000;

bool can_generate(const Skin& drawn) {
    const auto [shorter, longer] =
        std::minmax(drawn.sheet.geometry.tile.width, drawn.sheet.geometry.tile.height);
    return !drawn.tiles.empty() && shorter >= smallest_generated && longer <= largest_generated;
}

template <class Visit>
void for_each_cutting(Recipe& recipe, Visit visit) {
    for (sheets::Patch& patch : recipe) {
        std::ranges::for_each(patch.cuttings, visit);
    }
}

/// The first tile of each mask. The others are its variants.
std::vector<AutotileTile> usual_tiles(const Skin& drawn) {
    std::vector<AutotileTile> usual;
    for (const AutotileTile& tile : drawn.tiles) {
        if (std::ranges::count(usual, tile.mask, &AutotileTile::mask) == 0) {
            usual.push_back(tile);
        }
    }
    return usual;
}

struct WeightedRecipe {
    Recipe recipe;
    int weight = 1;
};

/// As many as the cutting with the most variants has. Those with fewer go round again.
std::vector<WeightedRecipe> variants_of(Recipe recipe, const Skin& drawn) {
    std::map<int, std::vector<AutotileTile>> by_mask;
    for_each_cutting(recipe, [&](const TilePart& cutting) { by_mask[cutting.from.mask]; });
    std::vector<AutotileTile> richest{{}};
    for (auto& [mask, tiles] : by_mask) {
        std::ranges::copy_if(drawn.tiles, std::back_inserter(tiles),
                             [own = mask](const AutotileTile& tile) { return tile.mask == own; });
        richest = tiles.size() > richest.size() ? tiles : richest;
    }
    std::vector<WeightedRecipe> variants;
    for (std::size_t index = 0; index < richest.size(); ++index) {
        for_each_cutting(recipe, [&](TilePart& cutting) {
            const std::vector<AutotileTile>& choices = by_mask[cutting.from.mask];
            cutting.from = choices[index % choices.size()];
        });
        variants.push_back({recipe, richest[index].weight});
    }
    return variants;
}

struct Loop {
    std::vector<Recipe> turns;
    int frame_ticks = 0;
};

/// Cuttings whose animations differ are played together until all of them start again.
Loop loop_of(Recipe recipe, const std::vector<TileAnimation>& animations) {
    const auto animation_of = [&](const TilePart& cutting) {
        const auto found = std::ranges::find(animations, cutting.from.tile, &TileAnimation::tile);
        return found != animations.end() ? &*found : nullptr;
    };
    Loop loop;
    std::int64_t ticks = 1;
    for_each_cutting(recipe, [&](const TilePart& cutting) {
        if (const TileAnimation* animation = animation_of(cutting)) {
            const auto own = static_cast<std::int64_t>(animation->turns()) * animation->frame_ticks;
            loop.frame_ticks = std::gcd(loop.frame_ticks, animation->frame_ticks);
            ticks = std::min<std::int64_t>(std::lcm(ticks, own), limits::route_ticks);
        }
    });
    const auto turns = std::min<std::int64_t>(ticks / std::max(loop.frame_ticks, 1), most_turns);
    for (int turn = 0; turn < turns; ++turn) {
        for_each_cutting(loop.turns.emplace_back(recipe), [&](TilePart& cutting) {
            if (const TileAnimation* own = animation_of(cutting)) {
                cutting.from.tile =
                    own->shown_at(turn * loop.frame_ticks / own->frame_ticks % own->turns());
            }
        });
    }
    return loop;
}

/// What goes where on the generated sheet.
class SheetPlan {
public:
    explicit SheetPlan(std::int64_t room) : room_(room) {}

    /// The first tile of a mask has its place in the full layout, and the rest go below that.
    void add(Skin& skin, const AutotileTile& slot, const Loop& loop, bool is_first) {
        if (!is_first && room_ < std::ssize(loop.turns)) {
            return;
        }
        const Point tile = is_first ? slot.tile : next_spare();
        skin.tiles.push_back({slot.mask, tile, slot.weight});
        recipes_.push_back({{slot.mask, tile}, loop.turns.front()});
        if (loop.turns.size() == 1 || room_ < std::ssize(loop.turns)) {
            return;
        }
        TileAnimation& animation = skin.sheet.animations.emplace_back();
        animation = {.tile = tile, .frame_ticks = loop.frame_ticks};
        for (const Recipe& turn : std::span(loop.turns).subspan(1)) {
            recipes_.push_back({{slot.mask, animation.frames.emplace_back(next_spare())}, turn});
        }
    }

    Size cells() const { return {columns(), (taken_ + columns() - 1) / columns()}; }
    const std::vector<std::pair<AutotileTile, Recipe>>& recipes() const { return recipes_; }

private:
    static int columns() { return sheets::full_layout().cells.width; }
    Point next_spare() {
        --room_;
        const int place = taken_++;
        return {place % columns(), place / columns()};
    }

    std::int64_t room_;
    int taken_ = static_cast<int>(sheets::full_layout().masks.size());
    std::vector<std::pair<AutotileTile, Recipe>> recipes_;
};

/// Whether a tile that joins these neighbours has nothing but air that way.
bool is_open_towards(int blob_mask, Point way) {
    const int beside = way.x < 0 ? blob::west : blob::east;
    return (blob_mask & ((way.x != 0 ? beside : 0) | (way.y != 0 ? blob::north : 0))) == 0;
}

/// Each patch runs on outwards, wherever both the tile and the one that it was cut from are open.
void draw_fringe(const Image& image, const Skin& drawn, Point overhang,
                 const std::pair<AutotileTile, Recipe>& planned, Image& to, Point origin) {
    const Size tile = drawn.sheet.geometry.tile;
    const Rect all{-overhang.x, -overhang.y, tile.width + 2 * overhang.x, tile.height + overhang.y};
    for_each_point(all, [&](Point pixel) {
        const Point nearest{std::clamp(pixel.x, 0, tile.width - 1), std::max(pixel.y, 0)};
        const Point way = pixel - nearest;
        if (way == Point{} || !is_open_towards(planned.first.mask, way)) {
            return;
        }
        const TilePart& cutting = std::ranges::find_if(planned.second, [&](const auto& patch) {
                                      return patch.target.contains(nearest);
                                  })->cuttings.front();
        if (is_open_towards(sheets::blob_mask_of(drawn.kind, cutting.from.mask),
                            {cutting.is_mirrored ? -way.x : way.x, way.y})) {
            to.at(origin + pixel + overhang) =
                sheets::pixel_of(image, drawn.sheet.geometry, cutting, pixel);
        }
    });
}

/// One frame for each that the drawn sheet has.
template <class Draw>
void draw_frames(const Sheet& drawn, const SheetPlan& plan, Sheet& sheet, Draw draw) {
    for (const ImageFrame& frame : drawn.frames) {
        Image image(sheet.geometry.sheet_size(plan.cells()));
        for (const auto& planned : plan.recipes()) {
            draw(*frame.picture, planned, image,
                 sheet.geometry.source(planned.first.tile).origin());
        }
        sheet.frames.push_back({std::make_shared<const Image>(std::move(image)), frame.ticks});
    }
}

/// How many more tiles than the full layout's a generated sheet may have.
std::int64_t spare_tiles(const Sheet& drawn) {
    const Size tile = drawn.geometry.tile;
    const Size layout = sheets::full_layout().cells;
    // A fringe is up to two tiles high.
    const int rows = std::min(last_sheet_cell, Image::largest_side / 2 / tile.height);
    return std::min<std::int64_t>(most_generated_pixels / std::ssize(drawn.frames) / tile.width /
                                      tile.height,
                                  std::int64_t{rows - layout.height} * layout.width);
}

} // namespace

Skin generated_skin(const Skin& drawn, std::optional<Point> cut, Point overhang) {
    if (!can_generate(drawn)) {
        return {};
    }
    const sheets::Geometry& geometry = drawn.sheet.geometry;
    const sheets::Assembly assembly(*drawn.sheet.picture_at(0), geometry, drawn.kind,
                                    usual_tiles(drawn), cut);
    Skin skin{.sheet = {.geometry = {geometry.tile}},
              .kind = drawn.kind == AutotileKind::strip ? drawn.kind : AutotileKind::blob};
    SheetPlan plan(spare_tiles(drawn.sheet));
    for (const AutotileTile& slot : sheets::tiles_of(sheets::full_layout())) {
        if (sheets::mask_for(skin.kind, slot.mask) != slot.mask) {
            continue;
        }
        const Recipe recipe = assembly.recipe_for(skin.kind, slot.mask);
        sheets::note_improvised(recipe, skin.improvised);
        bool is_first = true;
        for (const WeightedRecipe& variant : variants_of(recipe, drawn)) {
            plan.add(skin, {slot.mask, slot.tile, variant.weight},
                     loop_of(variant.recipe, drawn.sheet.animations),
                     std::exchange(is_first, false));
        }
    }
    draw_frames(drawn.sheet, plan, skin.sheet,
                [&](const Image& image, const auto& planned, Image& to, Point origin) {
                    sheets::draw_recipe(image, geometry, planned.second, to, origin);
                });
    if (overhang == Point{} || drawn.kind == AutotileKind::dual_grid) {
        return skin;
    }
    const Size tile = geometry.tile;
    skin.overhang = {std::min(overhang.x, tile.width), std::min(overhang.y, tile.height)};
    skin.fringe = {.geometry = {{tile.width + 2 * skin.overhang.x, tile.height + skin.overhang.y}},
                   .animations = skin.sheet.animations};
    draw_frames(drawn.sheet, plan, skin.fringe,
                [&](const Image& image, const auto& planned, Image& to, Point origin) {
                    draw_fringe(image, drawn, skin.overhang, planned, to, origin);
                });
    return skin;
}

Rect room_between_rims(const Skin& drawn) {
    const Size tile = drawn.sheet.geometry.tile;
    if (!can_generate(drawn)) {
        return rect_at({}, tile);
    }
    const sheets::Assembly assembly(*drawn.sheet.picture_at(0), drawn.sheet.geometry, drawn.kind,
                                    usual_tiles(drawn));
    const auto between = [&](sheets::Shape edge, int length) {
        const int first = assembly.rim_depth({sheets::Corner::north_west, edge});
        const int last = length - assembly.rim_depth({sheets::Corner::south_east, edge});
        return first <= last && first < length && last > 0 ? std::pair(first, last)
                                                           : std::pair(0, length);
    };
    const auto [left, right] = between(sheets::Shape::vertical_edge, tile.width);
    const auto [top, bottom] = between(sheets::Shape::horizontal_edge, tile.height);
    return Rect::between({left, top}, {right, bottom});
}

std::optional<Point> cut_between_rims(const Skin& drawn, std::optional<Point> cut) {
    const Rect room = room_between_rims(drawn);
    const Point middle = to_point(drawn.sheet.geometry.tile) / 2;
    const Point nearest{std::clamp(cut.value_or(middle).x, room.x, room.right()),
                        std::clamp(cut.value_or(middle).y, room.y, room.bottom())};
    return nearest != middle ? std::optional(nearest) : std::nullopt;
}

} // namespace ghostline

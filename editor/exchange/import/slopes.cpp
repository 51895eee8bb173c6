#include "import/slopes.h"

#include "import/property_clues.h"
#include "import/words.h"

namespace ghostline {
namespace {

/// How thick a tile is at its two sides.
struct Profile {
    double left = 0;
    double right = 0;
    /// It is a ceiling.
    bool hangs = false;
};

DraftShape shape_of(Profile profile, const RectF& box) {
    const double base = profile.hangs ? box.y : box.bottom();
    const double way = profile.hangs ? 1 : -1;
    DraftShape shape{{{box.x, base},
                      {box.x, base + way * profile.left},
                      {box.right(), base + way * profile.right},
                      {box.right(), base}}};
    shape.points.erase(std::unique(shape.points.begin(), shape.points.end()), shape.points.end());
    return shape;
}

std::optional<Profile> profile_of_art(const Project& project, const Tileset& tileset, Point tile) {
    const auto file = project.images->find(tileset.image);
    const Rect source = tileset.source(tile);
    if (file == project.images->end() || file->second->is_missing ||
        source.clipped(file->second->picture()->bounds()) != source) {
        return std::nullopt;
    }
    const Image& image = *file->second->picture();
    const auto opaque_in = [&](Rect part) {
        int count = 0;
        for_each_point(part, [&](Point at) { count += image.at(at).alpha >= 128 ? 1 : 0; });
        return static_cast<double>(count);
    };
    const Profile profile{opaque_in({source.x, source.y, 1, source.height}),
                          opaque_in({source.right() - 1, source.y, 1, source.height}),
                          opaque_in({source.x, source.y, source.width, 1}) >
                              opaque_in({source.x, source.bottom() - 1, source.width, 1})};
    const bool is_level = 8 * std::abs(profile.left - profile.right) < source.height;
    return is_level ? std::nullopt : std::optional(profile);
}

std::optional<double> height_at(const Properties& properties, std::string_view side) {
    for (const Property& property : properties) {
        const std::optional<double> amount = amount_of(property.value);
        if (amount && mentions(property.name, side) &&
            (mentions(property.name, "top height floor y") ||
             mentions(property.name, slope_words))) {
            return amount;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<DraftShape> slope_by_heights(const Project& project, TileKey tile,
                                           const Properties& properties) {
    const std::optional<double> left = height_at(properties, "left start");
    const std::optional<double> right = left ? height_at(properties, "right end") : std::nullopt;
    if (!right || *left == *right) {
        return std::nullopt;
    }
    const Tileset& tileset = *find_record(project.tilesets, tile.first);
    const RectF box = to_real(rect_at({}, tileset.tile_size));
    const double unit = std::max(*left, *right) <= 1 ? box.height : 1;
    Profile profile{std::clamp(*left * unit, 0.0, box.height),
                    std::clamp(*right * unit, 0.0, box.height)};
    if (const std::optional<Profile> art = profile_of_art(project, tileset, tile.second)) {
        if ((art->left < art->right) != (profile.left < profile.right)) {
            profile = {box.height - profile.left, box.height - profile.right};
        }
        profile.hangs = art->hangs;
    }
    return profile.left != profile.right ? std::optional(shape_of(profile, box)) : std::nullopt;
}

std::optional<DraftShape> slope_by_art(const Project& project, TileKey tile) {
    const Tileset& tileset = *find_record(project.tilesets, tile.first);
    std::optional<Profile> profile = profile_of_art(project, tileset, tile.second);
    if (!profile) {
        return std::nullopt;
    }
    // Grass and outlines stand a little proud of the true slope, and neighbours must meet.
    const double height = tileset.tile_size.height;
    const double rise = std::abs(profile->left - profile->right);
    const double step = height / (rise > 0.38 * height ? 2 : rise > 0.29 * height ? 3 : 4);
    for (double* side : {&profile->left, &profile->right}) {
        *side = std::round(*side / step - 0.1) * step;
    }
    return profile->left != profile->right
               ? std::optional(shape_of(*profile, to_real(rect_at({}, tileset.tile_size))))
               : std::nullopt;
}

std::vector<DraftShape> slopes_by_neighbours(const Layer& layer,
                                             const std::function<Meaning(int value)>& meaning_of) {
    const CellGrid& cells = std::get<CellsLayer>(layer.kind).cells;
    const auto is_slope = [&](Point cell) { return meaning_of(cells.at(cell)) == Meaning::slope; };
    const auto is_wall = [&](Point cell) {
        return !is_slope(cell) && surface_for(meaning_of(cells.at(cell))).is_solid();
    };
    std::vector<DraftShape> shapes;
    for_each_filled(cells, [&](Point first, int) {
        if (!is_slope(first) || is_slope(first - Point{1, 0})) {
            return;
        }
        Rect run = rect_at(first, {1, 1});
        while (is_slope({run.right(), run.y})) {
            ++run.width;
        }
        const bool hangs = is_wall(first - Point{0, 1}) && !is_wall(first + Point{0, 1});
        RectF box = to_real(layer.pixels_of(run));
        const double left = is_wall(first - Point{1, 0}) ? box.height : 0;
        const double right = is_wall({run.right(), run.y}) ? box.height : 0;
        if (left != right) {
            shapes.push_back(shape_of({left, right, hangs}, box));
            return;
        }
        // A peak between two gaps, or a dip between two walls.
        box.width /= 2;
        shapes.push_back(shape_of({left, box.height - left, hangs}, box));
        shapes.push_back(shape_of({box.height - left, left, hangs}, box.moved({box.width, 0})));
    });
    return shapes;
}

} // namespace ghostline

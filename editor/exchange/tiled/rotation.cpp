#include "tiled/rotation.h"

#include "image/compositor.h"
#include "import/collision_canvas.h"
#include "import/objects.h"

#include <fmt/core.h>

namespace ghostline::tiled {
namespace {

constexpr int largest_picture = 2048;
constexpr std::size_t most_pictures = 64;

Flips turned_clockwise(Flips flips) {
    Flips turned;
    turned.set(Flip::diagonal, !flips.has(Flip::diagonal));
    turned.set(Flip::x, !flips.has(Flip::y));
    turned.set(Flip::y, flips.has(Flip::x));
    return turned;
}

Image draw_turned(const Project& project, const EntityArt& art, const Outline& frame, Rect box) {
    const Tileset& tileset = **find_shared(project.tilesets, art.tileset.id);
    const Rect source = tileset.span_of(art.tiles);
    DrawList list({.size = source.size()});
    list.draw(picture_of(project, tileset.image), source, to_real(rect_at({}, list.view().size)),
              art.flips);
    const Image upright = composite(list);
    const Vec2 across = frame.points[1] - frame.points[0];
    const Vec2 down = frame.points[3] - frame.points[0];
    const auto share_along = [](Vec2 way, Vec2 at) {
        return std::clamp((at.x * way.x + at.y * way.y) / (way.x * way.x + way.y * way.y + 1e-9),
                          -1.0, 2.0);
    };
    Image image(box.size());
    for_each_point(image.bounds(), [&](Point pixel) {
        const Vec2 at = to_real(pixel + box.origin()) + Vec2{0.5, 0.5} - frame.points[0];
        const Point inside = floored(
            {share_along(across, at) * source.width, share_along(down, at) * source.height});
        image.at(pixel) = upright.bounds().contains(inside) ? upright.at(inside) : Color{};
    });
    return image;
}

} // namespace

EntityArt rotated_art(EntityArt art, const Outline& frame, ImportContext& context) {
    const Vec2 across = frame.points[1] - frame.points[0];
    if (is_box(frame)) {
        const bool is_level = std::abs(across.x) >= std::abs(across.y);
        const int turns = (is_level ? 0 : 1) + ((is_level ? across.x : across.y) < 0 ? 2 : 0);
        for (int turn = 0; turn < turns; ++turn) {
            art.flips = turned_clockwise(art.flips);
        }
        return art;
    }
    Draft& draft = context.draft;
    const Rect box = storable(bounds_of(frame));
    const Point way = rounded(across);
    const std::uint64_t key = hash_of(art.tileset.id.bits, art.tiles.x, art.tiles.y, art.flips.bits,
                                      box.width, box.height, way.x, way.y);
    if (!context.rotated.contains(key)) {
        if (std::max(box.width, box.height) > largest_picture ||
            context.rotated.size() == most_pictures) {
            draft.notes.add(fmt::format("A rotated tile object is drawn upright, as it is past the "
                                        "limit of {} pictures of {} px",
                                        most_pictures, largest_picture));
            return art;
        }
        const std::string name = fmt::format("Rotated {}", context.rotated.size() + 1);
        const Tileset tileset{
            .id = draft.ids.next(),
            .name = name,
            .image = context.art.add(name, draw_turned(draft.project, art, frame, box)),
            .tile_size = box.size()};
        draft.project.tilesets.emplace_back(tileset);
        context.rotated[key] = {{tileset.id}};
    }
    return {.tileset = context.rotated[key].tileset, .opacity = art.opacity};
}

} // namespace ghostline::tiled

#include "tscn/pictures.h"

#include "import/objects.h"

#include <fmt/core.h>

namespace ghostline::tscn {
namespace {

Rect part_of(Rect whole, const Value& region) {
    const std::vector<double>& at = region.numbers;
    return at.size() == 4 && at[2] > 0 && at[3] > 0
               ? storable({at[0], at[1], at[2], at[3]}).moved(whole.origin()).clipped(whole)
               : whole;
}

std::optional<Texture> first_frame(GameContext& game, const Node& node) {
    const std::vector<Value>& animations =
        game.folder.resource(node["sprite_frames"]).fields["animations"].items;
    const auto is_meant = [&](const Value& each) {
        return each["name"].text == node["animation"].text;
    };
    const auto named = std::ranges::find_if(animations, is_meant);
    const auto shown = named != animations.end() ? named : animations.begin();
    if (shown == animations.end() || (*shown)["frames"].items.empty()) {
        return std::nullopt;
    }
    return read_texture(game, (*shown)["frames"].items.front()["texture"]);
}

std::optional<Texture> current_frame(GameContext& game, const Node& node) {
    std::optional<Texture> texture = read_texture(game, node["texture"]);
    if (!texture) {
        return std::nullopt;
    }
    const Rect sheet = node["region_enabled"].truth() ? part_of(texture->part, node["region_rect"])
                                                      : texture->part;
    const auto whole = [&](std::string_view key, double least) {
        return rounded(std::clamp(node[key].number(least), least, 16384.0));
    };
    const int columns = whole("hframes", 1);
    const Size size{sheet.width / columns, sheet.height / whole("vframes", 1)};
    const int frame = whole("frame", 0);
    texture->part = rect_at({frame % columns * size.width, frame / columns * size.height}, size)
                        .moved(sheet.origin())
                        .clipped(sheet);
    return texture;
}

} // namespace

std::optional<Texture> read_texture(GameContext& game, const Value& reference) {
    const Resource& resource = game.folder.resource(reference);
    const Value& image = resource.type == "AtlasTexture"    ? resource.fields["atlas"]
                         : resource.type == "CanvasTexture" ? resource.fields["diffuse_texture"]
                                                            : reference;
    if (image.type != "ExtResource" || image.text.empty() || image.text.ends_with("res")) {
        return std::nullopt;
    }
    const ProjectPath path = game.art.load(game.folder.root() / image.text);
    if (game.art.at(path).is_missing) {
        return std::nullopt;
    }
    return Texture{path, part_of(game.art.at(path).picture()->bounds(), resource.fields["region"])};
}

ProjectPath cut_out(GameContext& game, const Texture& texture) {
    const Picture whole = game.art.at(texture.image).picture();
    if (texture.part == whole->bounds()) {
        return texture.image;
    }
    Image part(texture.part.size());
    paste_stretched(whole, texture.part, part, part.bounds());
    return game.art.add(std::filesystem::path(texture.image.path).stem().string(), std::move(part));
}

Sprite placed_sprite(EntityArt art, Vec2 size, const Transform& place) {
    const bool is_turned = std::abs(place.across.y) > std::abs(place.across.x);
    const Vec2 ways =
        is_turned ? Vec2{place.down.x, place.across.y} : Vec2{place.across.x, place.down.y};
    const Vec2 scaled{size.x * length(place.across), size.y * length(place.down)};
    const Vec2 half = (is_turned ? Vec2{scaled.y, scaled.x} : scaled) / 2.0;
    art.flips.set(Flip::diagonal, is_turned);
    art.flips.set(Flip::x, ways.x < 0);
    art.flips.set(Flip::y, ways.y < 0);
    return {art, RectF::between(place.origin - half, place.origin + half)};
}

std::optional<Sprite> read_sprite(GameContext& game, const Node& node) {
    const std::optional<Texture> texture = node.type == "Sprite2D" ? current_frame(game, node)
                                           : node.type == "AnimatedSprite2D"
                                               ? first_frame(game, node)
                                               : std::nullopt;
    if (!texture || texture->part.empty() || !is_shown(node)) {
        return std::nullopt;
    }
    const Rect part = texture->part;
    Id& id = game.pictures[fmt::format("{} {} {} {} {}", texture->image.path, part.x, part.y,
                                       part.width, part.height)];
    if (!id) {
        id = game.draft.ids.next();
        const ProjectPath image = cut_out(game, *texture);
        game.draft.project.tilesets.emplace_back(
            Tileset{id, std::filesystem::path(image.path).stem().string(), image, part.size()});
    }
    const Vec2 size = to_real(part.extent());
    const Transform own{{node["flip_h"].truth() ? -1.0 : 1.0, 0},
                        {0, node["flip_v"].truth() ? -1.0 : 1.0},
                        node["offset"].vector() +
                            (node["centered"].truth(true) ? Vec2{} : size / 2.0)};
    return placed_sprite({.tileset = {id}}, size, node.place * own);
}

bool is_shown(const Node& node) {
    return node["visible"].truth(true) && (node.parent == nullptr || is_shown(*node.parent));
}

} // namespace ghostline::tscn

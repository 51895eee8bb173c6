#include "base/compression.h"
#include "base/error.h"
#include "image/aseprite.h"
#include "image/aseprite_bytes.h"

#include <fmt/core.h>

namespace ghostline::aseprite {
namespace {

constexpr int header_size = 128;
constexpr int frame_header_size = 16;
constexpr int chunk_header_size = 6;
constexpr int frame_signature = 0xF1FA;
constexpr int deepest_group = 64;

enum class ChunkType {
    old_palette = 0x0004,
    six_bit_palette = 0x0011,
    layer = 0x2004,
    cel = 0x2005,
    tags = 0x2018,
    palette = 0x2019,
    tileset = 0x2023,
};
enum class LayerType { image, group, tilemap };
enum class CelType { raw, linked, compressed, tilemap };

/// The sprite so far, and what its later chunks depend on.
struct ParseState {
    Sprite sprite;
    int frame_count = 0;
    int default_milliseconds = 0;
    bool layers_have_opacity = false;
    bool groups_have_opacity = false;
    bool has_new_palette = false;
    Shared<Palette> palette;
    std::vector<int> open_groups;
    Budget memory{256, "its layers", "MB"};
};

/// A zlib stream that must hold exactly `size` bytes.
std::string inflate_exactly(std::string_view packed, std::int64_t size) {
    constexpr int best_zlib_ratio = 1032;
    if (size > std::ssize(packed) * best_zlib_ratio) {
        throw Error(
            fmt::format("{} compressed bytes cannot hold {} bytes of pixels", packed.size(), size));
    }
    std::optional<std::string> bytes = inflated(packed, size);
    if (!bytes) {
        throw Error("the compressed pixels are damaged");
    }
    return std::move(*bytes);
}

Size read_size(Reader& reader) {
    const int width = reader.word();
    return {width, reader.word()};
}

ColorMode read_color_mode(Reader& header) {
    const int bits = header.word();
    if (bits != 8 && bits != 16 && bits != 32) {
        throw Error(fmt::format("unknown colour depth of {} bits", bits));
    }
    return static_cast<ColorMode>(bits / 8);
}

void read_header(ParseState& parse, Reader header) {
    Sprite& sprite = parse.sprite;
    header.skip(6);
    parse.frame_count = header.word();
    sprite.size = read_size(header);
    sprite.mode = read_color_mode(header);
    const std::uint32_t flags = header.double_word();
    parse.layers_have_opacity = (flags & 1) != 0;
    parse.groups_have_opacity = (flags & 2) != 0;
    parse.default_milliseconds = header.word();
    header.skip(8);
    sprite.transparent_index = header.byte();
    if (parse.frame_count == 0 || rect_at({}, sprite.size).empty()) {
        throw Error("the sprite has no frames or no pixels");
    }
    Image::check_size(sprite.size.width, sprite.size.height);
}

void add_layer(ParseState& parse, Layer layer, int depth) {
    std::vector<Layer>& layers = parse.sprite.layers;
    if (depth > std::ssize(parse.open_groups) || depth > deepest_group) {
        throw Error(fmt::format("a layer cannot be {} groups deep here", depth));
    }
    parse.open_groups.resize(depth);
    if (depth > 0) {
        layer.parent = parse.open_groups.back();
        layer.visible = layer.visible && layers[layer.parent].visible;
    }
    if (layer.is_group) {
        parse.open_groups.push_back(static_cast<int>(layers.size()));
    }
    layers.push_back(std::move(layer));
}

void read_layer(ParseState& parse, Reader chunk) {
    constexpr int visible = 1;
    constexpr int background = 8;
    constexpr int reference = 64;
    const int flags = chunk.word();
    const auto type = static_cast<LayerType>(chunk.word());
    const int depth = chunk.word();
    chunk.skip(4);
    const int blend_mode = chunk.word();
    const int opacity = chunk.byte();
    chunk.skip(3);
    Layer layer{.name = std::string(chunk.text()),
                .is_group = type == LayerType::group,
                .is_background = (flags & background) != 0,
                .visible = (flags & (visible | reference)) == visible,
                .tileset = type == LayerType::tilemap ? chunk.double_word() : 0};
    if (!layer.is_group || parse.groups_have_opacity) {
        layer.blend_mode = blend_mode;
        layer.opacity = parse.layers_have_opacity || layer.is_group ? opacity : 255;
    }
    add_layer(parse, std::move(layer), depth);
}

TileBits read_tile_bits(Reader& chunk) {
    if (const int bits = chunk.word(); bits != 32) {
        throw Error(fmt::format("a tilemap has {} bits to a tile, and only 32 are read", bits));
    }
    const TileBits bits{chunk.double_word(), chunk.double_word(), chunk.double_word(),
                        chunk.double_word()};
    chunk.skip(10);
    return bits;
}

std::shared_ptr<const Raster> read_raster(ParseState& parse, Reader chunk, CelType type) {
    if (type > CelType::tilemap) {
        throw Error(fmt::format("unknown kind of cel {}", static_cast<int>(type)));
    }
    Raster raster{.size = read_size(chunk)};
    if (type == CelType::tilemap) {
        raster.tile_bits = read_tile_bits(chunk);
    }
    const std::int64_t entry_size = raster.tile_bits ? 4 : static_cast<int>(parse.sprite.mode);
    const std::int64_t size = entry_size * raster.size.width * raster.size.height;
    parse.memory.spend(size);
    raster.bytes = type == CelType::raw ? std::string(chunk.take(size))
                                        : inflate_exactly(chunk.take_rest(), size);
    return std::make_shared<const Raster>(std::move(raster));
}

std::shared_ptr<const Raster> linked_raster(const Sprite& sprite, int frame, int layer) {
    if (frame >= std::ssize(sprite.frames) || !sprite.frames[frame].cels.contains(layer)) {
        throw Error(fmt::format("a cel is linked to frame {}, which has none", frame + 1));
    }
    return sprite.frames[frame].cels.at(layer).raster;
}

void read_cel(ParseState& parse, Frame& frame, Reader chunk) {
    const int layer = chunk.word();
    if (layer >= std::ssize(parse.sprite.layers)) {
        throw Error(fmt::format("a cel is on layer {}, which does not exist", layer + 1));
    }
    Cel cel{.position = {chunk.signed_word(), chunk.signed_word()}, .opacity = chunk.byte()};
    const auto type = static_cast<CelType>(chunk.word());
    cel.z_index = chunk.signed_word();
    chunk.skip(5);
    cel.raster = type == CelType::linked ? linked_raster(parse.sprite, chunk.word(), layer)
                                         : read_raster(parse, chunk, type);
    frame.cels[layer] = std::move(cel);
}

void read_palette(Palette& palette, Reader chunk) {
    chunk.skip(4);
    const std::uint32_t first = chunk.double_word();
    const std::uint32_t last = chunk.double_word();
    chunk.skip(8);
    // A pixel is one byte, so it cannot reach any later entries.
    for (std::uint32_t index = first; index <= last && index < palette.size(); ++index) {
        const bool has_name = (chunk.word() & 1) != 0;
        palette[index] = {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
        if (has_name) {
            chunk.text();
        }
    }
}

void read_old_palette(Palette& palette, Reader chunk, int brightest) {
    const auto channel = [&] { return static_cast<std::uint8_t>(chunk.byte() * 255 / brightest); };
    std::size_t index = 0;
    for (int packets = chunk.word(); packets > 0; --packets) {
        index += chunk.byte();
        const int count = chunk.byte();
        const std::size_t end = index + (count == 0 ? palette.size() : count);
        if (end > palette.size()) {
            throw Error("the palette runs past 256 colours");
        }
        for (; index < end; ++index) {
            palette[index] = {channel(), channel(), channel(), 255};
        }
    }
}

void read_tileset(ParseState& parse, Reader chunk) {
    constexpr int external = 1;
    constexpr int embedded = 2;
    const std::uint32_t id = chunk.double_word();
    const std::uint32_t flags = chunk.double_word();
    const std::uint32_t count = chunk.double_word();
    const Size tile = read_size(chunk);
    chunk.skip(16);
    chunk.text();
    chunk.skip((flags & external) != 0 ? 8 : 0);
    if ((flags & embedded) == 0) {
        return;
    }
    if (rect_at({}, tile).empty()) {
        throw Error("the tiles of a tileset have no pixels");
    }
    Image::check_size(tile.width, tile.height);
    const std::int64_t size =
        std::int64_t{count} * tile.width * tile.height * static_cast<int>(parse.sprite.mode);
    parse.memory.spend(size);
    parse.sprite.tilesets[id] = {tile, count,
                                 inflate_exactly(chunk.take(chunk.double_word()), size)};
}

/// Aseprite itself opens a file whose tags reach past its frames, so those are cut to fit.
void read_tags(ParseState& parse, Reader chunk) {
    enum Direction { forward, reverse, ping_pong, ping_pong_reverse };
    const int count = chunk.word();
    chunk.skip(8);
    for (int index = 0; index < count; ++index) {
        const int first = chunk.word();
        const int last = std::min(chunk.word(), parse.frame_count - 1);
        const int direction = chunk.byte();
        const int repeats = chunk.word();
        chunk.skip(10);
        const std::string_view name = chunk.text();
        parse.memory.spend(std::ssize(name) + std::int64_t{sizeof(FrameTag)});
        if (first <= last) {
            parse.sprite.tags.push_back(
                {.name = std::string(name),
                 .first = first,
                 .last = last,
                 .is_reversed = direction == reverse || direction == ping_pong_reverse,
                 .is_ping_pong = direction == ping_pong || direction == ping_pong_reverse,
                 .plays_once = repeats == 1});
        }
    }
}

void read_chunk(ParseState& parse, Frame& frame, Reader chunk) {
    switch (const auto type = static_cast<ChunkType>(chunk.word())) {
    case ChunkType::layer:
        return read_layer(parse, chunk);
    case ChunkType::cel:
        return read_cel(parse, frame, chunk);
    case ChunkType::tileset:
        return read_tileset(parse, chunk);
    case ChunkType::tags:
        return read_tags(parse, chunk);
    case ChunkType::palette:
        parse.has_new_palette = true;
        return read_palette(parse.palette.edit(), chunk);
    case ChunkType::old_palette:
    case ChunkType::six_bit_palette:
        if (!parse.has_new_palette) {
            read_old_palette(parse.palette.edit(), chunk,
                             type == ChunkType::old_palette ? 255 : 63);
        }
        return;
    default:
        return;
    }
}

Frame read_frame(ParseState& parse, Reader body) {
    if (body.word() != frame_signature) {
        throw Error("its header is damaged");
    }
    const std::uint32_t old_count = body.word();
    const int milliseconds = body.word();
    body.skip(2);
    const std::uint32_t new_count = body.double_word();

    Frame frame{.milliseconds = milliseconds > 0 ? milliseconds : parse.default_milliseconds};
    parse.has_new_palette = false;
    for (std::uint32_t index = 0; index < (new_count > 0 ? new_count : old_count); ++index) {
        within(fmt::format("chunk {}", index + 1),
               [&] { read_chunk(parse, frame, body.block(chunk_header_size)); });
    }
    frame.palette = parse.palette;
    return frame;
}

} // namespace

bool has_signature(std::string_view bytes) {
    return bytes.size() >= 6 && bytes.substr(4, 2) == "\xE0\xA5";
}

Sprite parse(std::string_view bytes) {
    Reader file(bytes);
    ParseState state;
    within("Aseprite header", [&] { read_header(state, Reader(file.take(header_size))); });
    for (int number = 1; number <= state.frame_count; ++number) {
        state.sprite.frames.push_back(within(fmt::format("Aseprite frame {}", number), [&] {
            return read_frame(state, file.block(frame_header_size));
        }));
    }
    return std::move(state.sprite);
}

} // namespace ghostline::aseprite

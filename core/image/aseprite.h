// Aseprite sprites: the parts of the format that decide how a frame looks.
// Callers that only want the pictures use image/sheet_file.h.
#pragma once

#include "base/shared.h"
#include "image/sheet_file.h"

#include <array>
#include <map>
#include <optional>

namespace ghostline::aseprite {

/// Each value is the number of bytes in a pixel.
enum class ColorMode { indexed = 1, grey = 2, rgba = 4 };

using Palette = std::array<Color, 256>;

/// The parent of the layers that are in no group.
constexpr int no_group = -1;

struct Layer {
    std::string name;
    int parent = no_group;
    bool is_group = false;
    bool is_background = false;
    /// False too for reference layers, and inside a hidden group.
    bool visible = true;
    int blend_mode = 0;
    int opacity = 255;
    std::uint32_t tileset = 0;
};

/// Which bits of a tilemap's entry mean what. Versions of Aseprite differ.
struct TileBits {
    std::uint32_t index = 0;
    std::uint32_t flip_x = 0;
    std::uint32_t flip_y = 0;
    std::uint32_t flip_diagonal = 0;
};

/// Rows of pixels in the sprite's colour mode, or of 32-bit entries if it has `tile_bits`.
struct Raster {
    Size size;
    std::string bytes;
    std::optional<TileBits> tile_bits;
};

/// What one layer shows in one frame. Linked cels share a raster.
struct Cel {
    Point position;
    int opacity = 255;
    int z_index = 0;
    std::shared_ptr<const Raster> raster;
};

struct Frame {
    int milliseconds = 0;
    Shared<Palette> palette;
    std::map<int, Cel> cels; ///< By layer.
};

struct TileStrip {
    Size tile_size;
    std::uint32_t count = 0;
    std::string bytes; ///< The tiles, stacked downwards.
};

struct Sprite {
    Size size;
    ColorMode mode = ColorMode::rgba;
    int transparent_index = 0;
    std::vector<Layer> layers; ///< Bottom first, and each group before what it holds.
    std::vector<Frame> frames;
    std::vector<FrameTag> tags;
    std::map<std::uint32_t, TileStrip> tilesets; ///< Only those stored in the file.
};

bool has_signature(std::string_view bytes);

/// Checks every size against the bytes that are there before it allocates.
Sprite parse(std::string_view bytes);

/// Draws the visible layers of each frame, all with normal blending.
SheetFile flatten(const Sprite& sprite);

} // namespace ghostline::aseprite

#include "image/png.h"

#include "base/error.h"

#include <fmt/core.h>
#include <spng.h>
#include <stb_image.h>

#include <bit>
#include <optional>
#include <span>

namespace ghostline {
namespace {

/// The decoder's own reasons are codes such as "outofdata".
std::string why_unreadable(std::string_view bytes, bool has_header) {
    const char* reason = stbi_failure_reason();
    if (reason != nullptr && std::string_view(reason) == "outofmem") {
        return "not enough memory to read the image";
    }
    if (reason != nullptr && std::string_view(reason) == "too large") {
        return fmt::format("the image is past the limit of {} px a side and {} megapixels",
                           Image::largest_side, Image::most_megapixels);
    }
    return has_header || bytes.starts_with("\x89PNG")
               ? "not a readable image: the file is cut short or damaged"
               : "not a readable image: the file is in no format that Ghostline knows";
}

struct IndexedImage {
    std::vector<Color> palette;
    std::vector<std::uint8_t> pixels;
};

/// Empty if it has more than 256 colours.
std::optional<IndexedImage> with_palette(const Image& image) {
    IndexedImage indexed{.palette = {*image.row(0)}};
    std::vector<Color>& palette = indexed.palette;
    const std::span colors(image.row(0),
                           static_cast<std::size_t>(image.size().width) * image.size().height);
    indexed.pixels.resize(colors.size());
    // By a hash of the colour: its place in the palette, unless another colour has taken the slot.
    std::vector<std::uint8_t> places(1 << 16);
    std::uint8_t* pixel = indexed.pixels.data();
    for (const Color color : colors) {
        const auto bits = std::bit_cast<std::uint32_t>(color);
        std::uint8_t& place = places[bits * 0x9e3779b1U >> 16];
        if (std::bit_cast<std::uint32_t>(palette[place]) != bits) {
            const auto found = std::ranges::find(palette, color) - palette.begin();
            if (found == 256) {
                return std::nullopt;
            }
            palette.insert(palette.end(), found == std::ssize(palette) ? 1 : 0, color);
            place = static_cast<std::uint8_t>(found);
        }
        *pixel++ = place;
    }
    return indexed;
}

void set_palette(spng_ctx* encoder, const std::vector<Color>& palette) {
    const auto count = static_cast<std::uint32_t>(palette.size());
    spng_plte colors{.n_entries = count};
    spng_trns alphas{.n_type3_entries = count};
    for (std::uint32_t index = 0; index < count; ++index) {
        const Color color = palette[index];
        colors.entries[index] = {color.red, color.green, color.blue};
        alphas.type3_alpha[index] = color.alpha;
    }
    spng_set_plte(encoder, &colors);
    spng_set_trns(encoder, &alphas);
}

} // namespace

Image decode_image(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Size size;
    const bool has_header =
        stbi_info_from_memory(data, length, &size.width, &size.height, nullptr) != 0;
    if (has_header) {
        Image::check_size(size.width, size.height);
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, length, &size.width, &size.height, nullptr, sizeof(Color)),
        stbi_image_free);
    if (!pixels) {
        throw Error(why_unreadable(bytes, has_header));
    }
    Image image(size);
    std::copy_n(reinterpret_cast<const Color*>(pixels.get()),
                static_cast<std::size_t>(size.width) * size.height, image.row(0));
    return image;
}

std::string encode_png(const Image& image, PngColors colors) {
    const std::optional<IndexedImage> indexed =
        colors == PngColors::fewest ? with_palette(image) : std::nullopt;
    std::string bytes;
    const auto append = [](spng_ctx*, void* target, void* data, std::size_t size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
        return 0;
    };
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> encoder(spng_ctx_new(SPNG_CTX_ENCODER),
                                                                 spng_ctx_free);
    spng_set_png_stream(encoder.get(), append, &bytes);
    spng_ihdr header{.width = static_cast<std::uint32_t>(image.size().width),
                     .height = static_cast<std::uint32_t>(image.size().height),
                     .bit_depth = 8,
                     .color_type = static_cast<std::uint8_t>(
                         indexed ? SPNG_COLOR_TYPE_INDEXED : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA)};
    spng_set_ihdr(encoder.get(), &header);
    if (indexed) {
        set_palette(encoder.get(), indexed->palette);
    }
    // Pixel art repeats exactly, so it packs best, and fastest, with no filter.
    spng_set_option(encoder.get(), SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING);
    spng_set_option(encoder.get(), SPNG_IMG_COMPRESSION_LEVEL, indexed ? 1 : 3);
    const std::size_t pixels = std::size_t{header.width} * header.height;
    const int failure = indexed
                            ? spng_encode_image(encoder.get(), indexed->pixels.data(), pixels,
                                                SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE)
                            : spng_encode_image(encoder.get(), image.row(0), pixels * sizeof(Color),
                                                SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    if (failure != 0) {
        throw Error(fmt::format("the picture cannot be written: {}", spng_strerror(failure)));
    }
    return bytes;
}

} // namespace ghostline

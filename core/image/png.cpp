#include "image/png.h"

#include "base/compression.h"
#include "base/error.h"

#include <fmt/core.h>
#include <stb_image.h>

#include <cstdlib>
#include <cstring>

namespace {

/// Stands in for stb's own compressor, which is many times slower.
unsigned char* compress_for_stb(unsigned char* data, int size, int* packed_size, int /*level*/) {
    const std::string packed =
        ghostline::deflated({reinterpret_cast<const char*>(data), static_cast<std::size_t>(size)});
    *packed_size = static_cast<int>(packed.size());
    void* copy = std::malloc(packed.size());
    return static_cast<unsigned char*>(
        copy != nullptr ? std::memcpy(copy, packed.data(), packed.size()) : nullptr);
}

} // namespace

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS compress_for_stb
#include <stb_image_write.h>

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

std::string encode_png(const Image& image) {
    // Pixel art repeats exactly, so it packs best, and fastest, with no filter.
    [[maybe_unused]] static const int filter = stbi_write_force_png_filter = 0;
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    };
    const Size size = image.size();
    if (stbi_write_png_to_func(append, &bytes, size.width, size.height, sizeof(Color), image.row(0),
                               0) == 0) {
        throw Error("not enough memory to write the picture");
    }
    return bytes;
}

} // namespace ghostline

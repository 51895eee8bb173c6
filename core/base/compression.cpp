#include "base/compression.h"

#include <libdeflate.h>

#include <memory>
#include <new>

namespace ghostline {

std::optional<std::string> inflated(std::string_view packed, std::size_t size, Wrapping wrapping) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> tool(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!tool) {
        throw std::bad_alloc();
    }
    const auto inflate =
        wrapping == Wrapping::gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    std::string bytes(size, '\0');
    if (inflate(tool.get(), packed.data(), packed.size(), bytes.data(), size, nullptr) !=
        LIBDEFLATE_SUCCESS) {
        return std::nullopt;
    }
    return bytes;
}

std::string deflated(std::string_view bytes) {
    constexpr int level = 2;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> tool(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!tool) {
        throw std::bad_alloc();
    }
    // Not cleared, as most of it is never touched.
    const std::size_t room = libdeflate_zlib_compress_bound(tool.get(), bytes.size());
    const auto packed = std::make_unique_for_overwrite<char[]>(room);
    return {packed.get(),
            libdeflate_zlib_compress(tool.get(), bytes.data(), bytes.size(), packed.get(), room)};
}

} // namespace ghostline

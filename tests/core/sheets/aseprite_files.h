// Writes the bytes of small Aseprite files, for the features that no sample file has.
#pragma once

#include "base/color.h"
#include "base/geometry.h"

#include <string>
#include <vector>

namespace ghostline::test::ase {

inline std::string word(int value) {
    return {static_cast<char>(value), static_cast<char>(value >> 8)};
}

inline std::string double_word(std::size_t value) {
    return word(static_cast<int>(value & 0xffff)) + word(static_cast<int>(value >> 16));
}

inline std::string byte(int value) {
    return word(value).substr(0, 1);
}

inline std::string zeros(std::size_t count) {
    std::string bytes;
    bytes.resize(count);
    return bytes;
}

inline std::string pixels(const std::vector<Color>& colors) {
    return {reinterpret_cast<const char*>(colors.data()), colors.size() * sizeof(Color)};
}

/// A zlib stream of one stored block.
inline std::string packed(const std::string& bytes) {
    int sum = 1;
    int sum_of_sums = 0;
    for (const char each : bytes) {
        sum = (sum + static_cast<std::uint8_t>(each)) % 65521;
        sum_of_sums = (sum_of_sums + sum) % 65521;
    }
    const auto size = static_cast<int>(bytes.size());
    return "\x78\x01\x01" + word(size) + word(~size) + bytes + byte(sum_of_sums >> 8) +
           byte(sum_of_sums) + byte(sum >> 8) + byte(sum);
}

inline std::string chunk(int type, const std::string& body) {
    return double_word(body.size() + 6) + word(type) + body;
}

struct LayerOptions {
    int flags = 1;
    int type = 0;
    int depth = 0;
    int blend_mode = 0;
    int opacity = 255;
};

inline std::string layer(LayerOptions options = {}) {
    return chunk(0x2004, word(options.flags) + word(options.type) + word(options.depth) + zeros(4) +
                             word(options.blend_mode) + byte(options.opacity) + zeros(3) + word(3) +
                             "Ink" + zeros(4));
}

struct CelOptions {
    int layer = 0;
    Point position;
    int z_index = 0;
};

inline std::string cel(CelOptions options, int type, const std::string& body) {
    return chunk(0x2005, word(options.layer) + word(options.position.x) + word(options.position.y) +
                             byte(255) + word(type) + word(options.z_index) + zeros(5) + body);
}

/// One row of pixels, not compressed.
inline std::string raw_cel(CelOptions options, const std::vector<Color>& row) {
    return cel(options, 0, word(static_cast<int>(row.size())) + word(1) + pixels(row));
}

struct Tag {
    std::string name;
    int first = 0;
    int last = 0;
    int direction = 0;
    int repeats = 0;
};

inline std::string tags(const std::vector<Tag>& all) {
    std::string body = word(static_cast<int>(all.size())) + zeros(8);
    for (const Tag& tag : all) {
        body += word(tag.first) + word(tag.last) + byte(tag.direction) + word(tag.repeats) +
                zeros(10) + word(static_cast<int>(tag.name.size())) + tag.name;
    }
    return chunk(0x2018, body);
}

inline std::string frame(const std::vector<std::string>& chunks, int milliseconds = 100) {
    std::string body;
    for (const std::string& each : chunks) {
        body += each;
    }
    return double_word(body.size() + 16) + word(0xF1FA) + word(static_cast<int>(chunks.size())) +
           word(milliseconds) + zeros(6) + body;
}

struct Header {
    Size size{2, 1};
    int depth = 32;
    int transparent_index = 0;
};

inline std::string file(Header header, const std::vector<std::string>& frames) {
    const int opacities_are_valid = 3;
    std::string rest = word(0xA5E0) + word(static_cast<int>(frames.size())) +
                       word(header.size.width) + word(header.size.height) + word(header.depth) +
                       double_word(opacities_are_valid) + zeros(10) +
                       byte(header.transparent_index) + zeros(99);
    for (const std::string& each : frames) {
        rest += each;
    }
    return double_word(rest.size() + 4) + rest;
}

} // namespace ghostline::test::ase

#include "import/art_store.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "formats/project_files.h"
#include "image/compositor.h"
#include "image/png.h"

#include <webp/decode.h>

namespace ghostline {
namespace {

/// As near to the original as every system allows, so that artists know their files.
std::string portable(std::string name) {
    constexpr std::string_view forbidden = "/\\:*?\"<>|";
    constexpr std::size_t longest = 120;
    if (name.size() > longest || code_points(name).find(U'\ufffd') != std::u32string::npos) {
        return plain_file_name(name);
    }
    std::ranges::replace_if(
        name,
        [&](char byte) {
            return static_cast<unsigned char>(byte) < ' ' ||
                   forbidden.find(byte) != std::string_view::npos;
        },
        '_');
    return name;
}

} // namespace

std::string png_from_webp(std::string_view bytes) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    Size size;
    if (WebPGetInfo(data, bytes.size(), &size.width, &size.height) != 0) {
        Image image(size);
        const std::size_t row = sizeof(Color) * size.width;
        if (WebPDecodeRGBAInto(data, bytes.size(), reinterpret_cast<std::uint8_t*>(image.row(0)),
                               row * size.height, static_cast<int>(row)) != nullptr) {
            return encode_png(image);
        }
    }
    throw Error("not a readable WebP image");
}

ProjectPath ArtStore::load(const std::filesystem::path& file) {
    if (!loaded_.contains(file)) {
        draft_.files_read.push_back(file);
        loaded_[file] = decode(file, [&] { return read_file(file); });
    }
    return loaded_[file];
}

ProjectPath ArtStore::decode(const std::filesystem::path& name,
                             const std::function<std::string()>& read) {
    std::vector<std::string> warnings;
    const bool is_webp = lowercase(name.extension().string()) == ".webp";
    ImageFile image = image_or_placeholder(
        name.string(), [&] { return is_webp ? png_from_webp(read()) : read(); }, warnings);
    std::ranges::for_each(warnings, [&](const std::string& each) { draft_.notes.add(each); });
    return image.frames.size() > 1
               ? add(name.stem().string(), *image.picture())
               : keep(is_webp ? std::filesystem::path(name).replace_extension(".png") : name,
                      std::move(image));
}

ProjectPath ArtStore::add(const std::string& name, Image image) {
    return keep(portable(name) + ".png",
                {.frames = {{std::make_shared<const Image>(std::move(image))}}});
}

ProjectPath ArtStore::without_color(const ProjectPath& path, Color key) {
    if (at(path).is_missing) {
        return path;
    }
    Image image = *at(path).picture();
    for_each_point(image.bounds(), [&](Point point) {
        image.at(point) = image.at(point) == key ? Color{} : image.at(point);
    });
    return add(std::filesystem::path(path.path).stem().string() + " clear", std::move(image));
}

ProjectPath ArtStore::keep(const std::filesystem::path& name, ImageFile image) {
    const Sprites& sprites = draft_.project.sprites;
    lowered_names_.insert({sprites.hero.path, sprites.props.path});
    std::string stem = portable(name.stem().string());
    stem = stem.find_first_not_of(". ") == std::string::npos ? "image" : stem;
    const std::string extension = portable(name.extension().string());
    const auto is_taken = [&](const std::string& other) {
        return !lowered_names_.insert(lowercase(other + extension)).second;
    };
    ProjectPath path{free_name("art/" + stem, " ", is_taken) + extension};
    draft_.project.images.edit().emplace(path, std::move(image));
    return path;
}

void paste_stretched(const Picture& from, Rect part, Image& to, Rect target) {
    for_each_point(target.clipped(to.bounds()), [&](Point at) {
        const Point source{part.x + source_step(at.x - target.x, target.width, part.width),
                           part.y + source_step(at.y - target.y, target.height, part.height)};
        to.at(at) = from->bounds().contains(source) ? from->at(source) : Color{};
    });
}

} // namespace ghostline

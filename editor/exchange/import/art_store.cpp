#include "import/art_store.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "formats/project_files.h"

#include <fmt/core.h>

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
    ImageFile image;
    try {
        image = decode_image_file(name.string(), read(), warnings);
    } catch (const Error& error) {
        warnings.push_back(fmt::format("{}; a placeholder is shown", error.what()));
        image = {.frames = {{placeholder_picture()}}, .is_missing = true};
    }
    std::ranges::for_each(warnings, [&](const std::string& each) { draft_.notes.add(each); });
    return image.frames.size() > 1 ? add(name.stem().string(), *image.picture())
                                   : keep(name, std::move(image));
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
    ProjectPath path{fmt::format("art/{}{}", stem, extension)};
    for (int number = 2; !lowered_names_.insert(lowercase(path.path)).second; ++number) {
        path.path = fmt::format("art/{} {}{}", stem, number, extension);
    }
    draft_.project.images.edit().emplace(path, std::move(image));
    return path;
}

void paste_stretched(const Picture& from, Rect part, Image& to, Rect target) {
    const auto step = [](int at, int target_length, int part_length) {
        return static_cast<int>((2 * std::int64_t{at} + 1) * part_length / target_length / 2);
    };
    for_each_point(target.clipped(to.bounds()), [&](Point at) {
        const Point source{part.x + step(at.x - target.x, target.width, part.width),
                           part.y + step(at.y - target.y, target.height, part.height)};
        to.at(at) = from->bounds().contains(source) ? from->at(source) : Color{};
    });
}

} // namespace ghostline

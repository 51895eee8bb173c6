#include "godot/bundle.h"

#include "export/lasting_names.h"
#include "image/png.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

constexpr std::string_view project_root = "res://";
/// Graphics cards refuse larger textures.
constexpr int largest_texture = 16'384;

} // namespace

std::string generated_path(std::string_view name) {
    return fmt::format("{}ghostline/{}", project_root, name);
}

std::string script_path(std::string_view name) {
    return generated_path(fmt::format("scripts/{}", name));
}

std::string Bundle::reserve(std::string_view folder, const std::string& key, std::string_view name,
                            std::string_view extension) {
    const std::string stem = lasting_file_stem(files(folder, extension), key, name, "unnamed");
    return generated_path(fmt::format("{}/{}.{}", folder, stem, extension));
}

void Bundle::write(const std::string& path, std::string bytes, FileUse use) {
    exported_.files.push_back({path.substr(project_root.size()), std::move(bytes), use});
}

std::string Bundle::add_once(const std::string& name, std::string_view extension,
                             const std::function<std::string()>& make) {
    std::string& path = paths_by_name_[name];
    if (path.empty()) {
        path = reserve("art", name, name, extension);
        write(path, make());
    }
    return path;
}

std::string Bundle::add_image(const std::string& key, std::string_view name, const Image& image) {
    const auto [entry, is_new] = paths_by_png_.try_emplace(encode_png(image));
    auto& [png, path] = *entry;
    if (is_new || files("art", "png").find(key) != nullptr) {
        path = reserve("art", key, name, "png");
        write(path, png);
    }
    if (std::max(image.size().width, image.size().height) > largest_texture) {
        warn(fmt::format("{} is over {} px a side, which most graphics cards cannot show", path,
                         largest_texture));
    }
    return path;
}

std::string Bundle::add_picture(const std::string& key, std::string_view name,
                                const Picture& picture) {
    std::string& path = paths_by_picture_[picture];
    if (path.empty()) {
        path = add_image(key, name, *picture);
    }
    return path;
}

void Bundle::warn(std::string warning) {
    if (std::ranges::find(exported_.warnings, warning) == exported_.warnings.end()) {
        exported_.warnings.push_back(std::move(warning));
    }
}

Exported Bundle::take() {
    exported_.ledger = ledger_.text();
    return std::move(exported_);
}

LedgerPage& Bundle::files(std::string_view folder, std::string_view extension) {
    return ledger_.page(fmt::format("files ghostline/{}/*.{}", folder, extension));
}

} // namespace ghostline::godot

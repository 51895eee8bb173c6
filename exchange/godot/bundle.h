// The generated files of an export so far, which all lie in one folder, and its warnings.
#pragma once

#include "export/exported.h"
#include "image/image.h"

#include <map>

namespace ghostline::godot {

/// The `res://` path of a file of that folder.
std::string generated_path(std::string_view name);

/// The same for one in its `scripts` folder.
std::string script_path(std::string_view name);

class Bundle {
public:
    /// A path in `folder` that no other file has, from any text.
    std::string reserve(const std::string& folder, std::string_view name,
                        std::string_view extension);

    void write(const std::string& path, std::string bytes, FileUse use = FileUse::generated);

    /// Both return the path of a PNG. Equal images share one, which has the first one's name.
    std::string add_image(std::string_view name, const Image& image);
    std::string add_picture(std::string_view name, const Picture& picture);

    /// Each warning is given once.
    void warn(std::string warning);

    Exported take() { return std::move(exported_); }

private:
    Exported exported_;
    /// By folder and extension.
    std::map<std::pair<std::string, std::string>, FileNames> names_;
    std::map<std::string, std::string> paths_by_png_;
    std::map<Picture, std::string> paths_by_picture_;
};

} // namespace ghostline::godot

// The generated files of an export so far, which all lie in one folder, and its warnings.
#pragma once

#include "export/exported.h"
#include "export/ledger.h"
#include "image/image.h"

#include <functional>
#include <map>

namespace ghostline::godot {

/// The `res://` path of a file of that folder.
std::string generated_path(std::string_view name);

/// The same for one in its `scripts` folder.
std::string script_path(std::string_view name);

class Bundle {
public:
    explicit Bundle(Ledger ledger = {}) : ledger_(std::move(ledger)) {}

    Ledger& ledger() { return ledger_; }

    /// A path in `folder` that no other file has, from any text. A `key` always gets the same one.
    std::string reserve(std::string_view folder, const std::string& key, std::string_view name,
                        std::string_view extension);

    void write(const std::string& path, std::string bytes, FileUse use = FileUse::generated);

    /// The path of a file in `art` that many scenes share. `make` is called only the first time.
    std::string add_once(const std::string& name, std::string_view extension,
                         const std::function<std::string()>& make);

    /// Both return the path of a PNG. An image that has had none shares that of an equal one.
    std::string add_image(const std::string& key, std::string_view name, const Image& image);
    std::string add_picture(const std::string& key, std::string_view name, const Picture& picture);

    /// Each warning is given once.
    void warn(std::string warning);

    Exported take();

private:
    LedgerPage& files(std::string_view folder, std::string_view extension);

    Exported exported_;
    Ledger ledger_;
    std::map<std::string, std::string> paths_by_png_;
    std::map<Picture, std::string> paths_by_picture_;
    std::map<std::string, std::string> paths_by_name_;
};

} // namespace ghostline::godot

#include "engine/game_copy.h"

#include "base/error.h"
#include "base/files.h"
#include "base/id.h"
#include "base/text.h"
#include "godot/values.h"
#include "image/png.h"
#include "import/art_store.h"

#include <fmt/core.h>

#include <fstream>

namespace ghostline::engine {
namespace {

namespace fs = std::filesystem;

/// The copy is thrown away, so nothing waits for the disk.
void write_scratch(const fs::path& file, std::string_view bytes) {
    fs::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << bytes)) {
        throw Error(file.string(), "cannot be written");
    }
}

void append_number(std::string& bytes, std::uint64_t number, int size) {
    for (int byte = 0; byte < size; ++byte) {
        bytes += static_cast<char>(number >> 8 * byte);
    }
}

/// A drawing that only Godot's editor can render is a grey box of its size.
Image image_in(const fs::path& file) {
    const std::string bytes = read_file(file);
    const std::string extension = lowercase(file.extension().string());
    try {
        return decode_image(extension == ".webp" ? png_from_webp(bytes) : bytes);
    } catch (const Error&) {
        const auto side = [&](const std::string& name) {
            const std::size_t at = std::min(bytes.find(" " + name + "=\""), bytes.size());
            const std::string value = bytes.substr(std::min(at + name.size() + 3, bytes.size()), 8);
            return parse_number<int>(value.substr(0, value.find_first_not_of("0123456789")), 1,
                                     8192)
                .value_or(128);
        };
        return Image({side("width"), side("height")}, rgb(0x808080));
    }
}

/// Godot's .ctex, around a PNG.
std::string texture_file(const Image& image) {
    constexpr int as_png = 1;
    constexpr int rgba_8 = 5;
    const std::string png = "PNG " + encode_png(image);
    std::string bytes = "GST2";
    for (const int number : {1, image.size().width, image.size().height, 0, 0, 0, 0, 0, as_png}) {
        append_number(bytes, number, 4);
    }
    append_number(bytes, image.size().width, 2);
    append_number(bytes, image.size().height, 2);
    for (const std::size_t number : {std::size_t{0}, std::size_t{rgba_8}, png.size()}) {
        append_number(bytes, number, 4);
    }
    return bytes + png;
}

bool is_imported(const fs::path& root, const std::string& asset) {
    if (!is_file(root / (asset + ".import"))) {
        return false;
    }
    for (const tscn::Section& section :
         tscn::parse_sections(read_file(root / (asset + ".import")))) {
        for (const auto& [key, value] : section.fields.under("path")) {
            if (value->text.starts_with("res://") && is_file(root / value->text.substr(6))) {
                return true;
            }
        }
    }
    return false;
}

void add_stand_in(const fs::path& root, const std::string& asset, std::size_t number) {
    const auto is_among = [&](std::string_view extensions) {
        return std::ranges::count(split(extensions, " "),
                                  lowercase(fs::path(asset).extension().string())) > 0;
    };
    const bool is_image = is_among(".png .webp .jpg .jpeg .svg .bmp .tga") && is_file(root / asset);
    const char* type = is_image                                  ? "CompressedTexture2D"
                       : is_among(".wav .ogg .mp3")              ? "AudioStreamWAV"
                       : is_among(".ttf .otf .woff .woff2 .fnt") ? "FontFile"
                                                                 : nullptr;
    if (type == nullptr || within(asset, [&] { return is_imported(root, asset); })) {
        return;
    }
    const std::string target =
        fmt::format(".godot/imported/ghostline-{}.{}", number, is_image ? "ctex" : "tres");
    write_scratch(root / target,
                  is_image
                      ? texture_file(image_in(root / asset))
                      : fmt::format("[gd_resource type=\"{}\" format=3]\n\n[resource]\n", type));
    write_scratch(root / (asset + ".import"),
                  fmt::format("[remap]\n\nimporter=\"ghostline\"\ntype=\"{}\"\npath=\"res://{}\"\n",
                              type, target));
}

std::string uid_list(tscn::GameFolder& game) {
    std::string bytes;
    append_number(bytes, game.uids().size(), 4);
    for (const auto& [text, file] : game.uids()) {
        // Its digits are a to y, and then 0 to 8.
        std::uint64_t uid = 0;
        for (const char digit : text.substr(std::string_view("uid://").size())) {
            uid = uid * 34 + (digit >= 'a' ? digit - 'a' : digit - '0' + 25);
        }
        const std::string path = "res://" + file;
        append_number(bytes, uid & std::numeric_limits<std::int64_t>::max(), 8);
        append_number(bytes, path.size(), 4);
        bytes += path;
    }
    return bytes;
}

std::string class_list(tscn::GameFolder& game) {
    std::vector<std::string> entries;
    for (const std::string& file : game.files()) {
        const std::string source = file.ends_with(".gd") ? read_file(game.root() / file) : "";
        if (const std::string name = tscn::declared(source, "class_name"); !name.empty()) {
            const std::string base = tscn::declared(source, "extends");
            entries.push_back(fmt::format(
                R"({{"class": &{}, "base": &{}, "path": {}, "language": &"GDScript", "icon": "", "is_abstract": false, "is_tool": false}})",
                godot::quote(name),
                godot::quote(base.empty() || base.ends_with(".gd") ? "RefCounted" : base),
                godot::quote("res://" + file)));
        }
    }
    return "list=[" + join(entries, ",\n") + "]\n";
}

void copy_game(tscn::GameFolder& game, const fs::path& root) {
    std::set<std::string> assets;
    for (const std::string& file : game.files()) {
        fs::create_directories((root / file).parent_path());
        fs::copy_file(game.root() / file, root / file);
        fs::permissions(root / file, fs::perms::owner_write, fs::perm_options::add);
        assets.insert(file.ends_with(".import") ? file.substr(0, file.rfind('.')) : file);
    }
    const fs::path cache = root / ".godot";
    fs::create_directories(cache);
    for (const char* name : {"imported", "mono", "extension_list.cfg"}) {
        if (path_exists(game.root() / ".godot" / name)) {
            fs::copy(game.root() / ".godot" / name, cache / name, fs::copy_options::recursive);
        }
    }
    write_scratch(cache / "uid_cache.bin", uid_list(game));
    write_scratch(cache / "global_script_class_cache.cfg", class_list(game));
    std::size_t number = 0;
    for (const std::string& asset : assets) {
        add_stand_in(root, asset, ++number);
    }
}

} // namespace

GameCopy::GameCopy(tscn::GameFolder& game) {
    try {
        scratch_ = fs::temp_directory_path() /
                   fmt::format("ghostline-{:012x}", IdSource::random().next().bits);
        fs::create_directory(scratch_);
        fs::permissions(scratch_, fs::perms::owner_all);
        copy_game(game, root());
    } catch (const std::runtime_error& error) {
        discard_folder(scratch_);
        throw Error("the game cannot be copied", error.what());
    }
}

GameCopy::~GameCopy() {
    discard_folder(scratch_);
}

} // namespace ghostline::engine

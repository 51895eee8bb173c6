#include "formats/project_files.h"

#include "formats/area_json.h"
#include "formats/collections.h"
#include "formats/record_json.h"
#include "image/font_file.h"
#include "image/png.h"
#include "image/sheet_file.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

Json versioned_file() {
    return {{"format", format_version}};
}

/// Git takes changes to neighbouring lines for a conflict. So the name and the order each stand
/// between lines that never change, and a rename or a move merges with any other edit.
template <class Item>
std::string encode_item(const Item& item, double order, const AreaSettings& inherited) {
    Json file{{"name", item.name}, {"format", format_version}, {"order", write_value(order)}};
    if constexpr (std::is_same_v<Item, Area>) {
        write_area(item, inherited, file);
    } else {
        write_fields(item, Item{}, file);
    }
    return format_json_file(file);
}

std::string encode_template(const Area& area) {
    Json file = versioned_file();
    write_area(area, {}, file);
    return format_json_file(file);
}

/// The lists come before `format`, for the same reason: dropping them is next to no other change.
std::string encode_manifest(const Project& project, const FileLayout& layout) {
    Json file = Json::object();
    if (layout.lists != FileLists::none) {
        for_each_collection([&](const auto& collection) {
            for (const FilePlace& place : layout.places.at(collection.folder)) {
                file[std::string(collection.key)].push_back(place.name);
            }
        });
    }
    file["format"] = format_version;
    write_fields(Manifest{project.name, project.sprites, project.tuning, project.map, project.seed,
                          project.sounds, layout.lists == FileLists::exclusive},
                 Manifest{}, file);
    return format_json_file(file);
}

} // namespace

ImageFile decode_image_file(const std::string& name, std::string bytes,
                            std::vector<std::string>& warnings) {
    if (is_font_file(bytes)) {
        within(name, [&] { check_font_file(bytes); });
        const Picture sample = std::make_shared<const Image>(font_sample(bytes));
        return {.frames = {{sample}}, .bytes = std::move(bytes), .is_font = true};
    }
    SheetFile sheet = within(name, [&] { return decode_sheet(bytes); });
    ImageFile file{.bytes = std::move(bytes), .tags = std::move(sheet.tags)};
    for (SheetFrame& frame : sheet.frames) {
        const int ticks =
            sheet.frames.size() > 1 ? rounded(frame.milliseconds * ticks_per_second / 1000.0) : 1;
        file.frames.push_back(
            {std::make_shared<const Image>(std::move(frame.image)), std::max(1, ticks)});
    }
    for (const std::string& warning : sheet.warnings) {
        warnings.push_back(fmt::format("{}: {}", name, warning));
    }
    return file;
}

ImageFile image_or_placeholder(const std::string& name, const std::function<std::string()>& read,
                               std::vector<std::string>& warnings) try {
    return decode_image_file(name, read(), warnings);
} catch (const Error& error) {
    warnings.push_back(fmt::format("{}; a placeholder is shown", error.what()));
    return {.frames = {{placeholder_picture()}}, .is_missing = true};
}

std::string encode_clip(const CopiedClip& clipping) {
    Json file = versioned_file();
    write_area(clipping.clip, {}, file);
    file["belongings"] = write_value(clipping.used_definitions);
    return format_json(file);
}

CopiedClip decode_clip(std::string_view text) {
    Json json = parse_json(text);
    checked_version(JsonPlace(json));
    UsedDefinitions used_definitions;
    if (json.contains("belongings")) {
        read_record(JsonPlace(json).at("belongings"), used_definitions);
        json.erase("belongings");
    }
    return {read_clip(JsonPlace(json)), std::move(used_definitions)};
}

std::vector<ProjectFile> encode_project(const Project& project, const FileLayout& layout) {
    std::vector<ProjectFile> files;
    for (const ProjectPath& path : images_in_use(project)) {
        if (const ImageFile& image = *project.images->at(path); !image.is_missing) {
            files.push_back(
                {path.path, image.bytes.empty() ? encode_png(*image.picture()) : image.bytes});
        }
    }
    for (const ProjectPath& path : files_in_use(project.sounds)) {
        if (const auto found = project.sound_files->find(path);
            found != project.sound_files->end()) {
            files.push_back({path.path, *found->second});
        }
    }
    files.push_back({std::string(template_name), encode_template(*project.area_template)});
    for_each_collection([&](const auto& collection) {
        const AreaSettings inherited = collection.folder == collections::areas.folder
                                           ? project.area_template->settings
                                           : AreaSettings{};
        auto item = (project.*collection.items).begin();
        for (const FilePlace& place : layout.places.at(collection.folder)) {
            files.push_back({place.name, encode_item(**item++, place.order, inherited)});
        }
    });
    files.push_back({std::string(manifest_name), encode_manifest(project, layout)});
    return files;
}

std::vector<ProjectFile> encode_project(const Project& project, FileLists lists) {
    return encode_project(project, lay_out(project, {lists}));
}

} // namespace ghostline

#include "formats/project_files.h"

#include "base/files.h"
#include "base/text.h"
#include "formats/area_json.h"
#include "formats/record_json.h"
#include "image/png.h"
#include "image/sheet_file.h"
#include "sheets/layouts.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::string_view template_name = "template.json";

/// ghostline.json.
struct Manifest {
    std::string name;
    Sprites sprites;
    Tuning tuning;
    std::vector<ProjectPath> tilesets;
    std::vector<ProjectPath> rules;
    std::vector<ProjectPath> stamps;
    std::vector<ProjectPath> areas;
    std::vector<ProjectPath> entity_types;
    std::vector<Shared<Loadout>> loadouts;
    MapSettings map;
    int seed = 1;
    std::vector<ProjectPath> enemies;
    std::vector<ProjectPath> weapons;

    static constexpr auto fields() {
        return std::tuple{
            field(&Manifest::name, "name").required(),
            field(&Manifest::sprites, "sprites").required(),
            field(&Manifest::tuning, "tuning"),
            field(&Manifest::loadouts, "loadouts"),
            field(&Manifest::seed, "seed").range(1, limits::seeds),
            field(&Manifest::map, "map"),
            field(&Manifest::tilesets, "tilesets"),
            field(&Manifest::rules, "rules"),
            field(&Manifest::entity_types, "entity_types"),
            field(&Manifest::enemies, "enemies"),
            field(&Manifest::weapons, "weapons"),
            field(&Manifest::stamps, "stamps"),
            field(&Manifest::areas, "areas").required(),
        };
    }
};

void check_version(const JsonPlace& file) {
    const JsonPlace place = file.at("format");
    const int version = place.whole_number({.min = 1, .max = 1e9});
    if (version > format_version) {
        place.fail(
            fmt::format("version {} is from a newer Ghostline; this one reads up to version {}",
                        version, format_version));
    }
}

template <Record T>
T read_definition(const JsonPlace& file) {
    T record;
    read_record(file, record, {"format"});
    return record;
}

Manifest read_manifest(const JsonPlace& file) {
    auto manifest = read_definition<Manifest>(file);
    check_tuning(file, manifest.tuning);
    for (std::size_t index = 0; index < manifest.loadouts.size(); ++index) {
        const Shared<Loadout>& loadout = manifest.loadouts[index];
        if (find_shared(manifest.loadouts, loadout->id) != &loadout) {
            file.at("loadouts")[index].fail(
                fmt::format("the id {} is used twice", to_string(loadout->id)));
        }
    }
    return manifest;
}

Tileset read_tileset(const JsonPlace& file) {
    auto tileset = read_definition<Tileset>(file);
    for (std::size_t index = 0; index < tileset.autotiles.size(); ++index) {
        if (const std::optional<AutotileSource>& source = tileset.autotiles[index].source) {
            file.at("autotiles")[index].at("source").at("layout").blame(
                [&] { sheets::layout_named(source->layout); });
        }
    }
    return tileset;
}

RuleSet read_rule_set(const JsonPlace& file) {
    auto rule_set = read_definition<RuleSet>(file);
    for (std::size_t group = 0; group < rule_set.groups.size(); ++group) {
        const std::vector<Rule>& rules = rule_set.groups[group].rules;
        for (std::size_t index = 0; index < rules.size(); ++index) {
            const auto& rows = rules[index].pattern;
            const auto is_ragged = [&](const std::vector<int>& row) {
                return row.size() != rows.size();
            };
            if (rows.size() % 2 == 0 || rows.size() > pattern::largest_side ||
                std::ranges::any_of(rows, is_ragged)) {
                file.at("groups")[group].at("rules")[index].at("pattern").fail(
                    "expected a square with a side of 1, 3, 5, 7 or 9");
            }
        }
    }
    return rule_set;
}

class Decoder {
public:
    Decoder(const std::filesystem::path& folder, const ReadFile& read)
        : folder_(folder), read_(read) {}

    LoadedProject decode() && {
        const auto manifest = parse(manifest_name, read_manifest);
        Project& project = loaded_.project;
        project.name = manifest.name;
        project.sprites = manifest.sprites;
        project.tuning = manifest.tuning;
        project.loadouts = manifest.loadouts;
        project.map = manifest.map;
        project.seed = manifest.seed;
        parse_all(manifest.tilesets, project.tilesets, read_tileset);
        parse_all(manifest.rules, project.rule_sets, read_rule_set);
        parse_all(manifest.entity_types, project.entity_types, read_definition<EntityType>);
        parse_all(manifest.enemies, project.enemies, read_definition<EnemyType>);
        parse_all(manifest.weapons, project.weapons, read_definition<Weapon>);
        parse_all(manifest.stamps, project.stamps, read_clip);

        const auto read_one_area = [&](const JsonPlace& file) {
            Area area = read_area(file, project);
            if (area.id == project.area_template->id) {
                file.at("id").fail("the template has the same id");
            }
            return area;
        };
        project.area_template = parse(template_name, read_one_area);
        parse_all(manifest.areas, project.areas, read_one_area);
        load_images();
        return std::move(loaded_);
    }

private:
    template <class Read>
    auto parse(std::string_view name, Read read) -> std::invoke_result_t<Read, const JsonPlace&> {
        const std::string text = read_(std::string(name));
        return within((folder_ / name).string(), [&] {
            const Json json = parse_json(text);
            const JsonPlace file(json);
            check_version(file);
            return read(file);
        });
    }

    template <class T, class Read>
    void parse_all(const std::vector<ProjectPath>& names, std::vector<Shared<T>>& items,
                   Read read) {
        for (const ProjectPath& name : names) {
            T item = parse(name.path, read);
            if (const Shared<T>* twin = find_shared(items, item.id)) {
                throw Error((folder_ / name.path).string(),
                            fmt::format("id: {} has the same id", in_quotes((*twin)->name)));
            }
            items.emplace_back(std::move(item));
        }
    }

    void load_images() {
        for (const ProjectPath& path : images_in_use(loaded_.project)) {
            ImageFile image;
            try {
                image = decode_image_file((folder_ / path.path).string(), read_(path.path),
                                          loaded_.warnings);
            } catch (const Error& error) {
                loaded_.warnings.push_back(fmt::format("{}; a placeholder is shown", error.what()));
                image = {.frames = {{placeholder_picture()}}, .is_missing = true};
            }
            loaded_.project.images.edit().emplace(path, std::move(image));
        }
    }

    const std::filesystem::path& folder_;
    const ReadFile& read_;
    LoadedProject loaded_;
};

/// The name is there for people; the id keeps files apart, on any file system and across branches.
std::string file_name(std::string_view folder, std::string_view name, Id id) {
    const std::string plain = plain_file_name(name);
    return fmt::format("{}/{}{}{}.json", folder, plain, plain.empty() ? "" : "-", to_string(id));
}

Json versioned_file() {
    return {{"format", format_version}};
}

template <Record T>
std::string encode_definition(const T& record) {
    Json file = versioned_file();
    write_fields(record, T{}, file);
    return format_json(file);
}

std::string encode_area(const Area& area, const AreaSettings& inherited) {
    Json file = versioned_file();
    write_area(area, inherited, file);
    return format_json(file);
}

} // namespace

ImageFile decode_image_file(const std::string& name, std::string bytes,
                            std::vector<std::string>& warnings) {
    SheetFile sheet = within(name, [&] { return decode_sheet(bytes); });
    ImageFile file{.bytes = std::move(bytes)};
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

std::string encode_clip(const Clipping& clipping) {
    Json file = versioned_file();
    write_area(clipping.clip, {}, file);
    file["belongings"] = write_value(clipping.belongings);
    return format_json(file);
}

Clipping decode_clip(std::string_view text) {
    Json json = parse_json(text);
    check_version(JsonPlace(json));
    Belongings belongings;
    if (json.contains("belongings")) {
        read_record(JsonPlace(json).at("belongings"), belongings);
        json.erase("belongings");
    }
    return {read_clip(JsonPlace(json)), std::move(belongings)};
}

LoadedProject decode_project(const std::filesystem::path& folder, const ReadFile& read) {
    return Decoder(folder, read).decode();
}

std::vector<ProjectFile> encode_project(const Project& project) {
    std::vector<ProjectFile> files;
    for (const ProjectPath& path : images_in_use(project)) {
        if (const ImageFile& image = *project.images->at(path); !image.is_missing) {
            files.push_back(
                {path.path, image.bytes.empty() ? encode_png(*image.picture()) : image.bytes});
        }
    }
    const auto add_all = [&](std::string_view folder, const auto& items, auto encode) {
        std::vector<ProjectPath> names;
        for (const auto& item : items) {
            names.push_back({file_name(folder, item->name, item->id)});
            files.push_back({names.back().path, encode(*item)});
        }
        return names;
    };
    Manifest manifest{project.name, project.sprites, project.tuning};
    manifest.loadouts = project.loadouts;
    manifest.map = project.map;
    manifest.seed = project.seed;
    manifest.tilesets = add_all("tilesets", project.tilesets, encode_definition<Tileset>);
    manifest.rules = add_all("rules", project.rule_sets, encode_definition<RuleSet>);
    manifest.entity_types = add_all("types", project.entity_types, encode_definition<EntityType>);
    manifest.enemies = add_all("enemies", project.enemies, encode_definition<EnemyType>);
    manifest.weapons = add_all("weapons", project.weapons, encode_definition<Weapon>);
    manifest.stamps =
        add_all("stamps", project.stamps, [](const Area& stamp) { return encode_area(stamp, {}); });
    files.push_back({std::string(template_name), encode_area(*project.area_template, {})});
    manifest.areas = add_all("areas", project.areas, [&](const Area& area) {
        return encode_area(area, project.area_template->settings);
    });
    files.push_back({std::string(manifest_name), encode_definition(manifest)});
    return files;
}

} // namespace ghostline

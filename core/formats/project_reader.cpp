// `decode_project`: finds a project's files, reads them and puts its items in order.
#include "base/hash.h"
#include "base/text.h"
#include "formats/area_json.h"
#include "formats/collections.h"
#include "formats/project_files.h"
#include "formats/record_json.h"
#include "sheets/blob.h"
#include "sheets/layouts.h"
#include "world/joining.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// The first in which an item's file says where it goes.
constexpr int first_format_with_orders = 3;

template <Record T>
T read_definition(const JsonPlace& file) {
    T record;
    read_record(file, record, {"format"});
    return record;
}

/// A set may give a layout and where it starts in place of its tiles, as all generated ones did
/// before format 3.
Json with_sources_as_tiles(const JsonPlace& file) {
    Json json = file.json();
    const std::optional<JsonPlace> sets = file.find("autotiles");
    for (std::size_t index = 0; sets && index < sets->size(); ++index) {
        const JsonPlace set = (*sets)[index];
        const std::optional<JsonPlace> source = set.find("source");
        Json& converted = json["autotiles"][index];
        if (source && !source->is_null()) {
            source->allow_only(names("layout", "origin"));
            const JsonPlace name = source->at("layout");
            const std::string& text = name.text();
            const auto* layout = name.blame([&] { return &sheets::layout_named(text); });
            Point origin;
            if (const std::optional<JsonPlace> given = source->find("origin")) {
                read_value(*given, {.min = 0, .max = last_sheet_cell}, origin);
            }
            const bool is_dual = converted["kind"] == name_of(AutotileKind::dual_grid);
            converted["kind"] = name_of(is_dual ? sheets::kinds_of(*layout).back() : layout->kind);
            converted["tiles"] = write_value(sheets::tiles_of(*layout, origin));
            converted["generated"] = true;
        }
        converted.erase("source");
    }
    return json;
}

Tileset read_tileset(const JsonPlace& file) {
    auto tileset = read_definition<Tileset>(JsonPlace(with_sources_as_tiles(file)));
    for (std::size_t set = 0; set < tileset.autotiles.size(); ++set) {
        for (std::size_t tile = 0; tile < tileset.autotiles[set].meetings.size(); ++tile) {
            file.at("autotiles")[set].at("meetings")[tile].at("around").expect_size(
                blob::neighbours.size());
        }
    }
    for (std::size_t index = 0; index < tileset.tile_shapes.size(); ++index) {
        if (const std::string fault = fault_of(tileset.tile_shapes[index].shape); !fault.empty()) {
            file.at("tile_shapes")[index].at("shape").at("points").fail("a shape " + fault);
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

bool has_our_keys(const Json& json) {
    return json.contains("format") || json.contains("id");
}

template <class Item>
struct FoundItem {
    Item item;
    std::string file;
    std::optional<double> order;
    bool is_listed = false;

    /// Of two files with one id, this is not the copy.
    bool looks_original() const {
        return is_listed || file.ends_with(to_string(item.id) + ".json");
    }
};

class Decoder {
public:
    Decoder(const std::filesystem::path& folder, const ReadFile& read, std::set<std::string> names)
        : folder_(folder), read_(read), unread_(std::move(names)) {}

    LoadedProject decode() && {
        Project& project = loaded_.project;
        parse(manifest_name, [&](const Json& json) { read_manifest(json); });
        read_all(collections::tilesets, read_tileset);
        read_all(collections::rules, read_rule_set);
        read_all(collections::types, read_definition<EntityType>);
        read_all(collections::enemies, read_definition<EnemyType>);
        read_all(collections::weapons, read_definition<Weapon>);
        read_all(collections::loadouts, read_definition<Loadout>);
        read_all(collections::stamps, read_clip);

        const auto read_one_area = [&](const JsonPlace& file) {
            Area area = read_area(file, project);
            if (area.id == project.area_template->id) {
                file.at("id").fail("the template has the same id");
            }
            return area;
        };
        parse(template_name, [&](const Json& json) {
            checked_version(JsonPlace(json));
            project.area_template = read_one_area(JsonPlace(json));
        });
        read_all(collections::areas, read_one_area);
        load_images();
        load_sounds();
        join_world(project);
        return std::move(loaded_);
    }

private:
    template <class Item>
    using ReadItem = std::type_identity_t<std::function<Item(const JsonPlace&)>>;

    std::string path_of(std::string_view name) const { return (folder_ / name).string(); }

    void parse(std::string_view name, const std::function<void(Json)>& read) {
        const std::string text = read_(std::string(name));
        within(path_of(name), [&] { read(parse_json(text)); });
    }

    void read_manifest(const Json& json) {
        manifest_ = json;
        const JsonPlace file(manifest_);
        const int version = checked_version(file);
        std::vector<std::string_view> other_keys{"format"};
        for_each_collection([&](const auto& each) { other_keys.push_back(each.key); });
        Manifest manifest;
        read_record(file, manifest, other_keys);
        check_tuning(file, manifest.tuning);
        for (std::size_t index = 0; index < manifest.sounds.effects.size(); ++index) {
            EventKind cue{};
            read_value(file.at("sounds").at("effects")[index].at("name"), {}, cue);
        }

        Project& project = loaded_.project;
        project.name = manifest.name;
        project.sprites = manifest.sprites;
        project.sounds = manifest.sounds;
        project.tuning = manifest.tuning;
        project.map = manifest.map;
        project.seed = manifest.seed;
        if (manifest.is_listed_only) {
            loaded_.layout.lists = FileLists::exclusive;
        } else if (!has_lists() || version < first_format_with_orders) {
            loaded_.layout.lists = FileLists::none;
        }
    }

    bool has_lists() const { return manifest_.contains(collections::areas.key); }

    /// Something was found that the lists do not tell of, so the next save drops them.
    void warn_of(const std::string& file, const std::string& words) {
        loaded_.warnings.push_back(fmt::format("{}: {}", path_of(file), words));
        if (loaded_.layout.lists == FileLists::until_changed) {
            loaded_.layout.lists = FileLists::none;
        }
    }

    template <class Item>
    static FoundItem<Item> read_item(const std::string& name, Json json,
                                     const ReadItem<Item>& read) {
        const JsonPlace file(json);
        checked_version(file);
        std::optional<double> order;
        if (const std::optional<JsonPlace> place = file.find("order")) {
            order = place->number({.min = -largest_order, .max = largest_order});
            json.erase("order");
        }
        return {read(file), name, order};
    }

    /// A list's order counts for more than the files' own, so that it can be changed by hand.
    template <class Item>
    std::vector<FoundItem<Item>> read_listed(const Collection<Item>& collection,
                                             const ReadItem<Item>& read) {
        std::vector<FoundItem<Item>> found;
        std::vector<std::string> files;
        within(path_of(manifest_name), [&] {
            const JsonPlace manifest(manifest_);
            const std::optional<JsonPlace> list = manifest.find(collection.key);
            for (std::size_t index = 0; list && index < list->size(); ++index) {
                const JsonPlace entry = (*list)[index];
                // Format 2 kept the loadouts in the list itself.
                if (std::is_same_v<Item, Loadout> && entry.json().is_object()) {
                    found.push_back({read(entry), std::string(manifest_name)});
                    continue;
                }
                ProjectPath file;
                read_value(entry, {}, file);
                files.push_back(
                    std::filesystem::path(file.path).lexically_normal().generic_string());
            }
        });
        for (const std::string& file : files) {
            unread_.erase(file);
            if (std::ranges::count(found, file, &FoundItem<Item>::file) == 0) {
                parse(file, [&](Json json) {
                    found.push_back(read_item<Item>(file, std::move(json), read));
                });
            }
        }
        double order = 0;
        for (FoundItem<Item>& each : found) {
            each.order = ++order;
            each.is_listed = true;
        }
        return found;
    }

    template <class Item>
    void read_unlisted(const Collection<Item>& collection, const ReadItem<Item>& read,
                       std::vector<FoundItem<Item>>& found) {
        for (const std::string& file : unread_) {
            if (!file.starts_with(fmt::format("{}/", collection.folder)) || !is_item_file(file)) {
                continue;
            }
            if (loaded_.layout.lists == FileLists::exclusive) {
                warn_of(file, fmt::format("left out, as {} does not list it and has listed_only",
                                          manifest_name));
                continue;
            }
            parse(file, [&](Json json) {
                if (!has_our_keys(json)) {
                    return;
                }
                found.push_back(read_item<Item>(file, std::move(json), read));
                if (has_lists()) {
                    warn_of(file, fmt::format("the {} {} was missing from the list in {}, and is "
                                              "part of the project again",
                                              collection.noun, in_quotes(found.back().item.name),
                                              manifest_name));
                }
            });
        }
    }

    /// A copied file may hold work that its original lacks, so both are kept.
    template <class Item>
    void tell_twins_apart(std::vector<FoundItem<Item>>& found, std::string_view noun) {
        std::stable_partition(found.begin(), found.end(),
                              std::mem_fn(&FoundItem<Item>::looks_original));
        std::map<Id, std::string> files;
        for (FoundItem<Item>& each : found) {
            if (const auto twin = files.find(each.item.id); twin != files.end()) {
                warn_of(each.file, fmt::format("it has the same id as {}, so it is opened as "
                                               "another {}. Delete the one that you do not want",
                                               twin->second, noun));
                IdSource ids(hash_of(each.item.id.bits, hash_bytes(each.file)));
                while (files.contains(each.item.id)) {
                    each.item.id = ids.next();
                }
                each.order = each.is_listed ? each.order : std::nullopt;
            }
            files[each.item.id] = each.file;
        }
    }

    template <class Item>
    void read_all(const Collection<Item>& collection, const ReadItem<Item>& read) {
        std::vector<FoundItem<Item>> found = read_listed(collection, read);
        read_unlisted(collection, read, found);
        tell_twins_apart(found, collection.noun);
        double last = 0;
        for (const FoundItem<Item>& each : found) {
            last = std::max(last, std::floor(each.order.value_or(0)));
        }
        std::map<std::pair<double, Id>, FoundItem<Item>*> ranked;
        for (FoundItem<Item>& each : found) {
            ranked[{each.order ? *each.order : ++last, each.item.id}] = &each;
        }
        std::vector<FilePlace>& places = loaded_.layout.places[collection.folder];
        for (const auto& [rank, each] : ranked) {
            places.push_back({rank.second, each->file, rank.first});
            (loaded_.project.*collection.items).emplace_back(std::move(each->item));
        }
    }

    void load_images() {
        for (const ProjectPath& path : images_in_use(loaded_.project)) {
            const auto read = [&] { return read_(path.path); };
            loaded_.project.images.edit().emplace(
                path, image_or_placeholder(path_of(path.path), read, loaded_.warnings));
        }
    }

    void load_sounds() {
        for (const ProjectPath& path : files_in_use(loaded_.project.sounds)) {
            try {
                std::string bytes = read_(path.path);
                // A save takes a file with no bytes for one to remove.
                if (bytes.empty()) {
                    throw Error(path_of(path.path), "the file is empty");
                }
                loaded_.project.sound_files.edit().emplace(path, std::move(bytes));
            } catch (const Error& error) {
                loaded_.warnings.push_back(fmt::format("{}; it will be silent", error.what()));
            }
        }
    }

    const std::filesystem::path& folder_;
    const ReadFile& read_;
    /// The folder's files that no list has named.
    std::set<std::string> unread_;
    Json manifest_;
    LoadedProject loaded_;
};

} // namespace

int checked_version(const JsonPlace& file) {
    const JsonPlace place = file.at("format");
    const int version = place.whole_number({.min = 1, .max = 1e9});
    if (version > format_version) {
        place.fail(
            fmt::format("version {} is from a newer Ghostline; this one reads up to version {}",
                        version, format_version));
    }
    return version;
}

bool is_project_json(std::string_view text) {
    return has_our_keys(parse_json(text));
}

LoadedProject decode_project(const std::filesystem::path& folder, const ReadFile& read,
                             const std::set<std::string>& names) {
    return Decoder(folder, read, names).decode();
}

} // namespace ghostline

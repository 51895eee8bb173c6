#include "tscn/game_folder.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/core.h>

#include <fstream>
#include <set>

namespace ghostline::tscn {
namespace {

namespace fs = std::filesystem;

constexpr const char* godot_3_advice =
    "this is from Godot 3; open a copy of the game in Godot 4, which converts it";

std::string uid_in(std::string_view text) {
    const std::size_t start = text.find("uid://");
    return start == std::string_view::npos
               ? ""
               : std::string(text.substr(start, text.find_first_of("\"\r\n", start) - start));
}

std::string without_comments(std::string_view source) {
    std::string kept;
    for (const std::string_view line : split_lines(source)) {
        kept.append(line.substr(0, std::min(line.find('#'), line.find(" //")))).append("\n");
    }
    return kept;
}

std::string id_of(const Value& value) {
    return value.numbers.empty() ? value.text : fmt::format("{}", value.number());
}

} // namespace

fs::path game_root_of(const fs::path& path) {
    for (fs::path folder = normal_folder(path); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (is_file(folder / project_file)) {
            return folder;
        }
    }
    throw Error(path.string(), "it is in no Godot game, as no folder above it has a project.godot");
}

std::vector<std::string> list_game(const fs::path& root) {
    constexpr std::size_t most_files = 200'000;
    std::vector<std::string> files;
    std::error_code error;
    // A link may lead back to a folder that has been listed.
    std::set<fs::path> folders{fs::weakly_canonical(root, error)};
    walk_folder(root, [&](const FolderEntry& entry) {
        const fs::path& path = entry.path;
        if (path.filename().string().starts_with('.') || path_exists(path / ".gdignore") ||
            (entry.is_folder && !folders.insert(fs::weakly_canonical(path, error)).second)) {
            return false;
        }
        if (is_file(path)) {
            files.push_back(path.lexically_relative(root).generic_string());
        }
        if (files.size() > most_files) {
            throw Error(root.string(), fmt::format("past the limit of {} files", most_files));
        }
        return true;
    });
    std::ranges::sort(files);
    return files;
}

std::string function_in(const std::string& source, const std::string& name) {
    const std::size_t start = std::min(source.find("func " + name + "("), source.size());
    return source.substr(start, source.find("\nfunc ", start) - start);
}

std::string declared(std::string_view source, std::string_view keyword) {
    for (const std::string_view line : split_lines(source)) {
        if (!line.starts_with("extends") && !line.starts_with("class_name") &&
            !line.starts_with('@')) {
            continue;
        }
        const std::vector<std::string_view> words = split(line, " \t\"':;");
        const auto found = std::ranges::find(words, keyword);
        if (found != words.end() && found + 1 != words.end()) {
            // A path in quotes has been cut at its colon.
            return std::string(found[1] == "res" && found + 2 != words.end() ? found[2] : found[1]);
        }
    }
    return {};
}

GameFolder::GameFolder(const fs::path& root) : root_(root), files_(list_game(root)) {
    for (const std::string& file : files_) {
        by_lowercase_.emplace(lowercase(file), file);
    }
    const std::string text = read(std::string(project_file));
    within((root / project_file).string(), [&] {
        for (Section& section : parse_sections(text)) {
            for (auto& [key, value] : section.fields) {
                settings_.emplace(section.tag.empty() ? key : section.tag + "/" + key,
                                  std::move(value));
            }
        }
        constexpr int godot_4 = 5;
        if (settings_["config_version"].number(godot_4) < godot_4) {
            throw Error(godot_3_advice);
        }
    });
}

int GameFolder::ticks_a_second() const {
    return rounded(
        std::clamp(settings_["physics/common/physics_ticks_per_second"].number(60), 1.0, 1000.0));
}

std::string GameFolder::read(const std::string& file) {
    read_.push_back(root_ / file);
    return read_file(root_ / file);
}

std::string GameFolder::uid_of(const std::string& file) const {
    const bool has_its_own = file.ends_with(".tscn") || file.ends_with(".tres");
    std::ifstream stream(
        root_ /
        (has_its_own ? file : file + (is_file(root_ / (file + ".uid")) ? ".uid" : ".import")));
    std::string uid;
    for (std::string line; uid.empty() && std::getline(stream, line);) {
        uid = uid_in(line);
        if (has_its_own) {
            break;
        }
    }
    return uid;
}

const std::map<std::string, std::string>& GameFolder::uids() {
    if (uids_) {
        return *uids_;
    }
    uids_.emplace();
    for (const std::string& file : files_) {
        // The file of an import's note may not have been checked out.
        const std::string named =
            file.ends_with(".import") ? file.substr(0, file.rfind('.')) : file;
        uids_->emplace(uid_of(named), named);
    }
    uids_->erase("");
    return *uids_;
}

std::string GameFolder::find(std::string_view name) {
    if (name.starts_with("uid://")) {
        const auto found = uids().find(std::string(name));
        return found != uids().end() ? find(found->second) : "";
    }
    std::string path = fs::path(name.substr(name.starts_with("res://") ? 6 : 0))
                           .lexically_normal()
                           .generic_string();
    if (std::ranges::binary_search(files_, path)) {
        return path;
    }
    const auto found = by_lowercase_.find(lowercase(path));
    return found != by_lowercase_.end() ? found->second : "";
}

std::string GameFolder::file_named(const Section& outside, const std::string& from) {
    const std::string& path = outside.heading["path"].text;
    std::string file = find(path.find("://") != std::string::npos
                                ? path
                                : (fs::path(from).parent_path() / path).generic_string());
    // Godot goes by the uid. A file that was copied outside it shares one with its original.
    const std::string& uid = outside.heading["uid"].text;
    if (const std::string meant = uid.empty() || uid_of(file) == uid ? "" : find(uid);
        !meant.empty()) {
        file = meant;
    }
    const std::string& type = outside.heading["type"].text;
    if (file.empty() && (type == "PackedScene" || type == "TileSet" || type.ends_with("Shape2D"))) {
        missing_.push_back(path.empty() ? outside.heading["uid"].text : path);
    }
    return file;
}

void GameFolder::link(Value& value, const std::string& file,
                      const std::map<std::string, std::string>& outside) {
    if (value.type == "ExtResource") {
        const auto found = outside.find(id_of(value));
        value = {value.type, found != outside.end() ? found->second : ""};
    } else if (value.type == "SubResource") {
        value = {value.type, file + "::" + id_of(value)};
    }
    for (Value& item : value.items) {
        link(item, file, outside);
    }
}

const std::vector<Section>& GameFolder::sections(const std::string& file) {
    if (const auto known = sections_.find(file); known != sections_.end()) {
        return known->second;
    }
    const std::string text = read(file);
    std::vector<Section> parsed = within(file, [&] { return parse_sections(text); });
    if (parsed.size() < 2 || !parsed[1].tag.starts_with("gd_")) {
        throw Error(file, "this is not a Godot scene or resource");
    }
    if (parsed[1].heading["format"].number(3) < 3) {
        throw Error(file, godot_3_advice);
    }
    std::map<std::string, std::string> outside;
    for (Section& section : parsed) {
        for (Fields* fields : {&section.heading, &section.fields}) {
            for (auto& [key, value] : *fields) {
                link(value, file, outside);
            }
        }
        const std::string id = id_of(section.heading["id"]);
        if (section.tag == "ext_resource") {
            outside[id] = file_named(section, file);
        } else if (section.tag == "sub_resource") {
            resources_[fmt::format("{}::{}", file, id)] = {section.heading["type"].text,
                                                           std::move(section.fields)};
        } else if (section.tag == "resource") {
            resources_[file] = {parsed[1].heading["type"].text, std::move(section.fields)};
        }
    }
    return sections_[file] = std::move(parsed);
}

const Resource& GameFolder::resource(const Value& reference) {
    static const Resource none;
    if (reference.type == "ExtResource" &&
        (reference.text.ends_with(".tres") || reference.text.ends_with(".res"))) {
        sections(reference.text);
    }
    const auto found = resources_.find(reference.text);
    return found != resources_.end() ? found->second : none;
}

std::string GameFolder::base_of(const std::string& source, const std::string& file) {
    const std::string base = declared(source, "extends");
    if (base.ends_with(".gd")) {
        return find(base.starts_with("//")
                        ? base.substr(2)
                        : (fs::path(file).parent_path() / base).generic_string());
    }
    if (!classes_) {
        classes_.emplace();
        for (const std::string& each : files_) {
            if (each.ends_with(".gd")) {
                classes_->emplace(declared(read_file(root_ / each), "class_name"), each);
            }
        }
        classes_->erase("");
    }
    return classes_->contains(base) ? classes_->at(base) : "";
}

const std::string& GameFolder::script(const Value& reference) {
    const auto [entry, is_new] = scripts_.try_emplace(reference.text);
    if (is_new && !reference.text.empty()) {
        const std::string source = without_comments(
            reference.type == "SubResource" ? resource(reference).fields["script/source"].text
                                            : read(reference.text));
        entry->second = source + script({"ExtResource", base_of(source, reference.text)});
    }
    return entry->second;
}

} // namespace ghostline::tscn

// The folder of a Godot 4 game: its settings, and the scenes, resources and scripts that name each
// other. They are only ever read.
#pragma once

#include "base/files.h"
#include "tscn/text_file.h"

#include <optional>

namespace ghostline::tscn {

constexpr std::string_view project_file = "project.godot";

struct Resource {
    std::string type;
    Fields fields;
};

/// The folder with a project.godot that the path is in. The Error says that there is none.
std::filesystem::path game_root_of(const std::filesystem::path& path);

/// Its files, from the root, in order. What Godot passes over, such as `.git`, is left out.
std::vector<std::string> list_game(const std::filesystem::path& root);

class GameFolder {
public:
    /// Refuses a game of Godot 3.
    explicit GameFolder(const std::filesystem::path& root);

    const std::filesystem::path& root() const { return root_; }
    const std::vector<std::string>& files() const { return files_; }
    /// Each is after its section, as in `physics/2d/default_gravity`.
    const Fields& settings() const { return settings_; }
    int ticks_a_second() const;

    /// From `res://` or `uid://`, in any letter case, to one of the files. Empty if it is not
    /// there.
    std::string find(std::string_view name);
    /// By `uid://`.
    const std::map<std::string, std::string>& uids();

    /// In which the text of each ExtResource is its file, and that of each SubResource its key.
    const std::vector<Section>& sections(const std::string& file);
    /// An empty one, if the value names none or its file is lost.
    const Resource& resource(const Value& reference);
    /// The text of a script, and then of those that it extends, without comments.
    const std::string& script(const Value& reference);

    const Paths& files_read() const { return read_; }
    /// As scenes name them.
    const std::vector<std::string>& files_missing() const { return missing_; }

private:
    std::string read(const std::string& file);
    std::string uid_of(const std::string& file) const;
    void link(Value& value, const std::string& file,
              const std::map<std::string, std::string>& outside);
    std::string file_named(const Section& outside, const std::string& from);
    std::string base_of(const std::string& source, const std::string& file);

    std::filesystem::path root_;
    std::vector<std::string> files_;
    std::map<std::string, std::string> by_lowercase_;
    std::optional<std::map<std::string, std::string>> uids_;
    std::optional<std::map<std::string, std::string>> classes_;
    Fields settings_;
    std::map<std::string, std::vector<Section>> sections_;
    std::map<std::string, Resource> resources_;
    std::map<std::string, std::string> scripts_;
    Paths read_;
    std::vector<std::string> missing_;
};

/// The text of one of a script's functions. Empty if it has none of that name.
std::string function_in(const std::string& source, const std::string& name);

/// The word after `keyword`, where that starts a line of a script or follows `extends` or
/// `class_name` there. Empty if there is none.
std::string declared(std::string_view source, std::string_view keyword);

} // namespace ghostline::tscn

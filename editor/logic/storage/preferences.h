// What the editor remembers about its user, between projects and between runs.
#pragma once

#include "base/geometry.h"
#include "base/id.h"
#include "schema/field.h"
#include "schema/names.h"
#include "sound/soundscape.h"

#include <filesystem>

namespace ghostline {

enum class KeyPreset { ghostline, tiled, ldtk };

constexpr auto names_of(KeyPreset) {
    return names("ghostline", "tiled", "ldtk");
}

enum class WheelUse { zooms, pans };

constexpr auto names_of(WheelUse) {
    return names("zooms", "pans");
}

enum class RightButtonUse { erases, picks };

constexpr auto names_of(RightButtonUse) {
    return names("erases", "picks");
}

/// The keys that the user gave to an action, or to a button of the game.
struct Binding {
    std::string action;
    std::vector<std::string> keys;

    bool operator==(const Binding&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&Binding::action, "action").required(),
                          field(&Binding::keys, "keys").required()};
    }
};

/// Sizes are in pixels at a scale of 1.
struct PaneLayout {
    Size window{1600, 900};
    int left_width = 252;
    int right_width = 360;
    int layers_height = 220;
    int timeline_height = 164;
    int matrix_height = 250;
    int history_height = 220;
    int sheet_width = 420;
    int sheet_height = 360;
    int sprites_width = 392;
    int tray_height = 220;
    bool grid = true;
    bool minimap = true;
    bool history = false;
    bool layers = false;
    /// Otherwise a page, a tab or a setting that a first level can do without waits until it is
    /// used.
    bool shows_everything = false;

    bool operator==(const PaneLayout&) const = default;
    static constexpr auto fields() {
        const auto length = [](auto member, std::string_view key) {
            return field(member, key).range(40, 16'384);
        };
        return FieldTable{
            length(&PaneLayout::window, "window"),
            length(&PaneLayout::left_width, "left_width"),
            length(&PaneLayout::right_width, "right_width"),
            length(&PaneLayout::layers_height, "layers_height"),
            length(&PaneLayout::timeline_height, "timeline_height"),
            length(&PaneLayout::matrix_height, "matrix_height"),
            length(&PaneLayout::history_height, "history_height"),
            length(&PaneLayout::sheet_width, "sheet_width"),
            length(&PaneLayout::sheet_height, "sheet_height"),
            length(&PaneLayout::sprites_width, "sprites_width"),
            length(&PaneLayout::tray_height, "tray_height"),
            field(&PaneLayout::grid, "grid"),
            field(&PaneLayout::minimap, "minimap"),
            field(&PaneLayout::history, "history"),
            field(&PaneLayout::layers, "layers"),
            field(&PaneLayout::shows_everything, "shows_everything"),
        };
    }
};

/// The file outside a project that one of its images was copied from.
struct ArtLink {
    std::string image;
    std::string original;

    bool operator==(const ArtLink&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&ArtLink::image, "image").required(),
                          field(&ArtLink::original, "original").required()};
    }
};

/// Where the user last was in a project, and where its art comes from. Those paths mean something
/// only on this machine, so they are no part of the project.
struct Bookmark {
    std::string project;
    Id area;
    std::vector<ArtLink> art;
    /// The testers' files that were open.
    std::vector<std::string> play_tests;

    bool operator==(const Bookmark&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&Bookmark::project, "project").required(),
                          field(&Bookmark::area, "area").required(), field(&Bookmark::art, "art"),
                          field(&Bookmark::play_tests, "play_tests")};
    }
};

struct Preferences {
    /// On top of the display's own scale.
    double ui_scale = 1;
    WheelUse wheel = WheelUse::zooms;
    RightButtonUse right_button = RightButtonUse::erases;
    KeyPreset keys = KeyPreset::ghostline;
    std::vector<Binding> bindings;
    /// The latest first.
    std::vector<std::string> recent_projects;
    PaneLayout layout;
    /// The latest first.
    std::vector<Bookmark> bookmarks;
    /// The Godot program. With none, the usual one.
    std::string godot;
    Volumes volumes;

    bool operator==(const Preferences&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&Preferences::ui_scale, "ui_scale").range(0.5, 3).uninspected(),
            field(&Preferences::wheel, "wheel", "With a touchpad, let it pan; Ctrl then zooms"),
            field(&Preferences::right_button, "right_button",
                  "What it does on the canvas while painting"),
            field(&Preferences::volumes, "volumes"),
            field(&Preferences::keys, "keys").uninspected(),
            field(&Preferences::bindings, "bindings").uninspected(),
            field(&Preferences::recent_projects, "recent_projects").uninspected(),
            field(&Preferences::layout, "layout").uninspected(),
            field(&Preferences::bookmarks, "bookmarks").uninspected(),
            field(&Preferences::godot, "godot").uninspected(),
        };
    }
};

/// The defaults if there is no file. One that cannot be read is an Error.
Preferences read_preferences(const std::filesystem::path& file);
void write_preferences(const std::filesystem::path& file, const Preferences& preferences);

void remember_project(Preferences& preferences, const std::filesystem::path& folder);

void set_bookmark(Preferences& preferences, const std::filesystem::path& folder, Id area,
                  std::vector<ArtLink> art, std::vector<std::string> play_tests = {});
/// An empty one if the project has never been open.
Bookmark bookmark_of(const Preferences& preferences, const std::filesystem::path& folder);

} // namespace ghostline

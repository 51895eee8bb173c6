// The options that several commands share, and what they resolve to.
#pragma once

#include "base/files.h"
#include "cli/output.h"
#include "cli/parser.h"
#include "stage/stage.h"

namespace ghostline::cli {

constexpr const char* project_help =
    "A project folder, its ghostline.json, or a .sketch, Tiled, LDtk or Godot file";

struct AreaOptions {
    std::string project;
    std::optional<std::string> area;

    void describe(Parser& command);
};

/// For commands that meet an area in one scenario.
struct ScenarioOptions : AreaOptions {
    /// With 0, the area is as it is drawn.
    int seed = 0;
    std::optional<std::string> from;
    std::optional<std::string> to;

    void describe(Parser& command);
};

/// For commands that move a hero.
struct HeroOptions : ScenarioOptions {
    std::optional<std::string> moveset;
    std::optional<std::string> loadout;
    std::optional<std::string> moves;

    void describe(Parser& command);
};

/// For commands that can put the hero down anywhere.
struct StartOptions : HeroOptions {
    std::optional<std::string> start;

    void describe(Parser& command);
};

/// With the name of every moveset after it.
std::string moveset_help(std::string_view start);

/// For `--moveset`. Another than the area's own brings its usual abilities.
void choose_moveset(const std::string& name, AreaSettings& settings);

/// For `--moves`.
Abilities parse_moves(const std::string& list);

/// For a command whose answer rests on what an import guessed.
void warn_of_doubts(const Area& area, Output& output);

/// From "X,Y". The Error names the option.
Point parse_position(const std::string& option, const std::string& text);

struct ChosenArea {
    Project project;
    Shared<Area> area;
    /// The files that the project was read from.
    Paths sources;
    /// See `lost_levels`.
    std::vector<std::string> lost_levels;
};

ChosenArea choose_area(const AreaOptions& options, Output& output);

/// The area as `choose_area` gives it, with --moveset, --loadout and --moves applied. It must have
/// a spawn.
ChosenArea choose_playable_area(const HeroOptions& options, Output& output);

Scenario choose_scenario(const ScenarioOptions& options, const Area& area);

/// The area in the scenario that the options ask for, with its spawn at --start: see `staged`.
ChosenArea choose_staged_area(const StartOptions& options, Output& output);

} // namespace ghostline::cli

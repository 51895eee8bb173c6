// Edits to the waves of the open area. Each is one step of undo.
#pragma once

#include "document/workspace.h"

namespace ghostline {

/// A wave of the open area, and one of its squads.
struct SquadKey {
    std::size_t wave = 0;
    std::size_t squad = 0;

    bool operator==(const SquadKey&) const = default;
};

/// A wave of enemies comes with a squad, and the project with an enemy if it had none.
void insert_wave(Workspace& workspace, std::size_t position, WaveKind kind);
void add_squad(Workspace& workspace, std::size_t wave);

void duplicate_wave(Workspace& workspace, std::size_t wave);
void delete_wave(Workspace& workspace, std::size_t wave);
void move_wave(Workspace& workspace, std::size_t wave, std::size_t position);

/// Its name or, with none, what it is: "3 × Drone", "Checkpoint".
std::string wave_title(const Project& project, const Wave& wave);
std::string squad_title(const Project& project, const Squad& squad);

} // namespace ghostline

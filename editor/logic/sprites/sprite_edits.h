// Edits of the project's sprites.
#pragma once

#include "document/workspace.h"
#include "sprites/matching.h"

#include <span>

namespace ghostline {

/// The artist's file for each image that was copied into the project.
using CopiedArt = std::map<ProjectPath, std::filesystem::path>;

/// One step. A character that gets several poses at once, idle among them, loses all its others.
/// Throws an Error, and changes nothing, for a font in a slot of pictures or the other way round.
CopiedArt use_art(Workspace& workspace, const FoundArt& art, std::span<const SpriteMatch> matches);

/// Starts a slot on the first frame of an image that the project has, such as a tileset's.
void use_sheet(Workspace& workspace, const SlotKey& key, const ProjectPath& image);

/// Part of a gesture.
void change_clip(Workspace& workspace, std::string_view field, const SpriteClip& clip);

/// Gives the clip's size and facing to the other poses of its character, and its pivot to those
/// whose frames are as large.
void share_placing(Workspace& workspace, const SlotKey& key);

void show_nothing_in(Workspace& workspace, const SlotKey& key);
void remove_clip(Workspace& workspace, const SlotKey& key);

/// The cells from one to another in reading order, on the grid of the clip's frames.
SpriteClip with_frames_between(const Images& images, SpriteClip clip, Point from, Point to);

/// As one frame, the squares of a grid that lie between two pixels.
SpriteClip with_block_between(const Project& project, SpriteClip clip, Point from, Point to,
                              int grid);

/// Why it is not shown as it should be. Empty if all is well.
std::string fault_of(const Project& project, const SpriteClip& clip);

} // namespace ghostline

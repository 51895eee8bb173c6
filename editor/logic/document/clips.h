// Pieces of an area: terrain, placed tiles and entities together. A clip is itself an Area, whose
// contents are where they were when it was copied.
#pragma once

#include "document/workspace.h"
#include "formats/project_files.h"

namespace ghostline {

/// What is selected, from the layers that are visible and not locked.
Area copy_selection(const Area& area, const Focus& focus);
void erase_selection(Area& area, const Focus& focus);

enum class Axis { x, y };

/// Within `bounds`. Its path, its art and whatever way it points turn with it.
void flip_entity(const Project& project, Entity& entity, Rect bounds, Axis axis);

/// Mirrors within the clip's bounds. Paths turn with their platforms.
void flip_clip(const Project& project, Area& clip, Axis axis);

/// Lays the clip over the area, moved by `shift` pixels, and returns what then selects it. Its
/// empty cells leave what is there. With `ids` its entities are new ones, unless they were cut from
/// this area.
Focus paste_clip(const Project& project, Area& area, const Area& clip, Point shift, IdSource* ids);

/// The pixels by which the clip moves so that its layers stay together.
int step_of(const Area& area, const Area& clip);

/// The shift, in whole steps, that puts the middle of the clip under `pointer`.
Point shift_to(const Area& area, const Area& clip, Vec2 pointer);

/// From our own clipboard text, or from a sketch. Throws an Error for anything else.
CopiedClip clip_from_text(std::string_view text);

UsedDefinitions used_definitions_of(const Project& project, const Area& clip);

/// Adds those that the project lacks, as one step.
void add_missing_definitions(Workspace& workspace, const UsedDefinitions& used_definitions);

} // namespace ghostline

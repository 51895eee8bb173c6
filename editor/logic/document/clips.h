// Pieces of an area: terrain, placed tiles and entities together. A clip is itself an Area, whose
// contents are where they were when it was copied.
#pragma once

#include "document/workspace.h"
#include "formats/project_files.h"

namespace ghostline {

/// Calls `visit(own, other)` for each grid of a cells or tiles layer, with the same grid of a copy.
template <class Visit>
void for_each_grid_pair(const Layer& layer, Layer& copy, Visit visit) {
    if (const auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
        visit(painted->cells, std::get<CellsLayer>(copy.kind).cells);
        return;
    }
    const auto& planes = std::get<TilesLayer>(layer.kind).planes;
    auto& copied = std::get<TilesLayer>(copy.kind).planes;
    copied.resize(planes.size());
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        visit(planes[plane], copied[plane]);
    }
    std::erase_if(copied, [](const auto& plane) { return plane.empty(); });
}

/// What is selected, from the layers that are visible and not locked. A prefab's copy that is
/// selected whole comes along as one.
Area copy_selection(const Project& project, const Area& area, const Focus& focus);

void erase_selection(const Project& project, Area& area, const Focus& focus);

/// The diagonal runs down to the right from the top left corner, and swaps width with height.
enum class Axis { x, y, diagonal };
enum class Rotation { clockwise, anticlockwise };

/// Within `bounds`. Its path, its art and whatever way it points turn with it.
void flip_entity(const Project& project, Entity& entity, Rect bounds, Axis axis);

/// Mirrors within the clip's bounds. Paths turn with their platforms, and copies of prefabs become
/// plain.
void flip_clip(const Project& project, Area& clip, Axis axis);

/// A quarter turn, with its top left corner staying where it is.
void turn_clip(const Project& project, Area& clip, Rotation turn);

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

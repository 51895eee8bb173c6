// Putting an artist's own sheets in the place of the built-in ground, decoration and sky.
#pragma once

#include "tileset_studio/sheet_import.h"

namespace ghostline {

/// Proposes a set each for the area's plain ground, thin floors and back walls, or with `reskins`
/// false takes that back.
void plan_reskin(const Area& area, SheetImport& sheet, bool reskins);

/// Those of plain ground, thin floors and back walls that still have built-in art get the tileset's
/// first set that suits them. Back walls are dimmed, so that they are not taken for ground.
void reskin_other_terrains(Project& project, const Tileset& tileset);

/// Rules, and layers of placed tiles that do not collide, if they are drawn with built-in art.
void drop_built_in_decoration(Project& project);

/// Only the rules that a new project starts with, and only if nobody has changed them.
void drop_starter_rules(Project& project);

/// In every area, in place of the built-in backdrops and in front of any other. It is one step.
void use_as_backdrop(Workspace& workspace, const SheetImport& sheet);

} // namespace ghostline

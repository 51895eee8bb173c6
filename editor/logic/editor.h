// The parts of one open project's editor. It only holds them: each has its own header and logic,
// and code takes the parts that it needs.
#pragma once

#include "enemies/enemy_editor.h"
#include "playtest/fight_preview.h"
#include "playtest/playtest.h"
#include "storage/art_watcher.h"
#include "storage/folder_watcher.h"
#include "storage/recovery.h"
#include "tileset_studio/studio.h"
#include "tools/toolbox.h"
#include "tools/viewport.h"

namespace ghostline {

struct Editor {
    explicit Editor(OpenedProject opened) : workspace(std::move(opened)) {}
    explicit Editor(Workspace recovered) : workspace(std::move(recovered)) {}

    Workspace workspace;
    Toolbox tools;
    Ghosts ghosts;
    Playtest playtest;
    Playhead playhead;
    FightPreview fight_preview;
    TilesetStudio studio;
    EnemyEditor enemy_editor;
    ArtWatcher art;
    FolderWatcher files;
    /// Empty where there is nowhere to keep recovery copies.
    std::optional<Autosave> autosave;
    /// Each area remembers its own view.
    std::map<Id, Viewport> viewports;

    Viewport& viewport() { return viewports[workspace.area().id]; }
};

} // namespace ghostline

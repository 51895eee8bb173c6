// The parts of one open project's editor. It only holds them: each has its own header and logic,
// and code takes the parts that it needs.
#pragma once

#include "enemies/enemy_editor.h"
#include "playtest/playtest.h"
#include "storage/art_watcher.h"
#include "storage/folder_watcher.h"
#include "storage/recovery.h"
#include "tileset_studio/studio.h"
#include "tools/toolbox.h"

namespace ghostline {

struct Editor {
    explicit Editor(OpenedProject opened) : workspace(std::move(opened)) {}
    explicit Editor(Workspace recovered) : workspace(std::move(recovered)) {}

    Workspace workspace;
    Toolbox tools;
    Ghosts ghosts;
    Playtest playtest;
    Playhead playhead;
    TilesetStudio studio;
    EnemyEditor enemy_editor;
    ArtWatcher art_watcher;
    FolderWatcher folder_watcher;
    /// Empty where there is nowhere to keep recovery copies.
    std::optional<Autosave> autosave;
};

} // namespace ghostline

// The parts of one open project's editor. It only holds them: each has its own header and logic,
// and code takes the parts that it needs.
#pragma once

#include "document/problems.h"
#include "encounters/armoury.h"
#include "keeping/art_watcher.h"
#include "keeping/folder_watcher.h"
#include "keeping/recovery.h"
#include "playtest/finder.h"
#include "playtest/playtest.h"
#include "playtest/rehearsal.h"
#include "studio/studio.h"
#include "tools/toolbox.h"
#include "tools/viewport.h"

namespace ghostline {

struct Editor {
    explicit Editor(OpenedProject opened) : workspace(std::move(opened)) {}
    explicit Editor(Workspace recovered) : workspace(std::move(recovered)) {}

    Workspace workspace;
    Toolbox tools;
    Ghosts ghosts;
    Finder finder;
    Playtest playtest;
    Playhead playhead;
    Rehearsal rehearsal;
    Studio studio;
    Armoury armoury;
    ProblemList problems;
    ArtWatcher art;
    FolderWatcher files;
    /// Empty where there is nowhere to keep recovery copies.
    std::optional<Autosave> autosave;
    /// Each area remembers its own view.
    std::map<Id, Viewport> viewports;

    Viewport& viewport() { return viewports[workspace.area().id]; }
};

} // namespace ghostline

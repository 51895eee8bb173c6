// The parts of one open project's editor. It only holds them: each has its own header and logic,
// and code takes the parts that it needs.
#pragma once

#include "playtest/finder.h"
#include "playtest/playtest.h"
#include "studio/art_watcher.h"
#include "studio/studio.h"
#include "tools/toolbox.h"
#include "tools/viewport.h"

namespace ghostline {

struct Editor {
    explicit Editor(OpenedProject opened) : workspace(std::move(opened)) {}

    Workspace workspace;
    Toolbox tools;
    Ghosts ghosts;
    Finder finder;
    Playtest playtest;
    Playhead playhead;
    Studio studio;
    ArtWatcher art;
    /// Each area remembers its own view.
    std::map<Id, Viewport> viewports;

    Viewport& viewport() { return viewports[workspace.area().id]; }
};

} // namespace ghostline

// The parts of the import dialog, and what they share.
#pragma once

#include "drawing/painter.h"
#include "import/pointing.h"
#include "importing/import_review.h"
#include "tools/viewport.h"
#include "widgets/buttons.h"

namespace ghostline {

enum class ImportTool { point, spawn, exit };
enum class ImportTab { guesses, hero, notes };

struct ImportPanes {
    explicit ImportPanes(const std::filesystem::path& source) : review(source) {}

    ImportReview review;
    ImportTool tool = ImportTool::point;
    ImportTab tab = ImportTab::guesses;
    Viewport viewport;
    Painter painter;
    /// What the last click may have meant, and which of those the user is talking about.
    std::vector<Target> targets;
    std::size_t target = 0;
    bool are_targets_new = false;

    /// The picture of what collides, and the revision and the part of the world that it is of.
    Picture marks;
    std::tuple<std::uint64_t, Vec2, double, Size> marks_key;
};

/// The bar of tools and answers, and the level under it. They fill the current window.
void draw_import_canvas(ImportPanes& panes);

void draw_import_guesses(ImportPanes& panes);
void draw_import_hero(ImportPanes& panes);

} // namespace ghostline

#include "document/area_edits.h"
#include "document/entity_edits.h"
#include "editor.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

/// Uses the tools and the area commands at random.
class RandomDesigner {
public:
    RandomDesigner(Editor& editor, unsigned seed)
        : workspace_(editor.workspace), tools_(editor.tools), random_(seed) {}

    void act() {
        switch (roll(14)) {
        case 0:
            return change_areas();
        case 1:
            return workspace_.selection().empty() ? select_all(workspace_)
                                                  : duplicate_selection(workspace_);
        case 2:
            return delete_entities(workspace_, std::vector(workspace_.selection()));
        case 3:
            return roll(2) == 0 ? workspace_.undo() : workspace_.redo();
        default:
            return use_a_tool();
        }
    }

private:
    int roll(std::size_t count) { return static_cast<int>(random_() % count); }

    Pointer anywhere() {
        const Rect room = workspace_.area().bounds.grown(40);
        return {to_real(room.origin() + Point{roll(room.width), roll(room.height)}),
                4,
                {roll(6) == 0, roll(6) == 0, roll(12) == 0}};
    }

    void change_areas() {
        const std::vector<Shared<Area>>& areas = workspace_.project().areas;
        switch (roll(7)) {
        case 0:
            return add_area(workspace_);
        case 1:
            return duplicate_area(workspace_);
        case 2:
            return can_delete_area(workspace_) ? delete_area(workspace_) : add_area(workspace_);
        case 3:
            return move_area(workspace_, areas[roll(areas.size())]->id, roll(areas.size()));
        case 4:
            draft_resize(workspace_,
                         enclosing(RectF::between(anywhere().at, anywhere().at)).grown(50));
            return finish_resize(workspace_);
        case 5:
            return workspace_.show_area(workspace_.project().area_template->id);
        default:
            return workspace_.show_area(areas[roll(areas.size())]->id);
        }
    }

    void use_a_tool() {
        const std::vector<Brush> terrains = terrain_brushes(workspace_.area());
        tools_.use_terrain(terrains[roll(terrains.size())]);
        tools_.use_entity(every_kind<EntityKind>()[roll(std::variant_size_v<EntityKind>)]);
        tools_.tool = static_cast<Tool>(roll(static_cast<std::size_t>(Tool::path) + 1));

        Pointer start = anywhere();
        if (const std::vector<Handle> handles = tools_.handles(workspace_, start.reach);
            roll(3) == 0) {
            start.at = handles[roll(handles.size())].at;
        }
        const PointerButton button =
            roll(5) == 0 ? PointerButton::secondary : PointerButton::primary;
        tools_.press(workspace_, start, button);
        for (int moves = roll(4); moves > 0; --moves) {
            tools_.move(workspace_, anywhere());
        }
        if (roll(10) == 0) {
            tools_.cancel_gesture(workspace_);
        }
        tools_.release(workspace_, button);
    }

    Workspace& workspace_;
    Toolbox& tools_;
    std::mt19937 random_;
};

} // namespace

TEST_CASE("After random edits, undoing all gives the start, redoing all the end, and the end saves "
          "whole") {
    const unsigned seed = GENERATE(range(1U, 9U));
    const Project start = level("S.........................E\n###########################");
    Editor editor(OpenedProject{start});
    editor.workspace.ids() = IdSource(seed);
    RandomDesigner designer(editor, seed);
    for (int action = 0; action < 700; ++action) {
        designer.act();
    }
    Workspace& workspace = editor.workspace;
    while (workspace.document().can_redo()) {
        workspace.redo();
    }
    const Project end = workspace.project();
    REQUIRE(workspace.document().steps_done() > 100);

    while (workspace.document().can_undo()) {
        workspace.undo();
    }
    CHECK(workspace.project() == start);
    while (workspace.document().can_redo()) {
        workspace.redo();
    }
    CHECK(workspace.project() == end);

    const ScratchFolder scratch;
    workspace.save_as(scratch / "game");
    CHECK(open_project(scratch / "game").project == end);
}

TEST_CASE("Two people's random edits merge into a project that saves whole, and undo leaves the "
          "other's",
          "[slow]") {
    const unsigned seed = GENERATE(range(1U, 21U));
    const ScratchFolder scratch;
    const auto act = [&](Editor& editor, unsigned number) {
        editor.workspace.ids() = IdSource(number);
        RandomDesigner designer(editor, number);
        for (int action = 0; action < 60; ++action) {
            designer.act();
        }
        editor.workspace.finish();
    };
    Editor first(OpenedProject{level("S.........................E\n###########################")});
    act(first, seed);
    first.workspace.save_as(scratch / "game");
    Editor mine(open_project(scratch / "game"));
    act(mine, 100 + seed);
    act(first, 200 + seed);
    first.workspace.save();

    Workspace& workspace = mine.workspace;
    workspace.merge_from_disk(open_project(scratch / "game"), seed % 2 == 0);
    for (const std::size_t step :
         {workspace.document().steps_done(), std::size_t{9}, std::size_t{0}}) {
        workspace.go_to_step(step);
        workspace.save();
        REQUIRE(open_project(scratch / "game").project == workspace.project());
    }
    CHECK(workspace.project() == first.workspace.project());
}

} // namespace ghostline::test

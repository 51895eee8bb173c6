#include "document/document.h"
#include "support/catch.h"
#include "support/levels.h"
#include "tools/painting.h"

namespace ghostline::test {
namespace {

void paint(Document& document, Rect cells, CellValue value) {
    Project project = document.project();
    edit_terrain(edit_first_area(project)).fill(cells, value);
    document.preview(project);
}

} // namespace

TEST_CASE("A gesture is one step however many previews it had, and none if it changed nothing") {
    const Project start = level("S...\n....");
    Document document(start);
    paint(document, {0, 1, 1, 1}, 1);
    paint(document, {1, 1, 1, 1}, 1);
    document.commit("Paint", {}, {});
    const Project painted = document.project();

    paint(document, {0, 1, 2, 1}, 1);
    document.commit("Paint again", {}, {});
    CHECK(document.step_labels() == std::vector<std::string>{"Paint"});

    document.undo();
    CHECK(document.project() == start);
    document.redo();
    CHECK(document.project() == painted);
}

TEST_CASE("Undoing back to the saved version leaves nothing unsaved") {
    Document document(level("S."));
    paint(document, {1, 0, 1, 1}, 1);
    document.commit("Paint", {}, {});
    CHECK(document.has_unsaved_changes());
    document.mark_saved();
    document.undo();
    CHECK(document.has_unsaved_changes());
    document.redo();
    CHECK_FALSE(document.has_unsaved_changes());

    document.undo();
    paint(document, {1, 0, 1, 1}, 2);
    document.commit("Paint another", {}, {});
    CHECK(document.has_unsaved_changes());
    CHECK_FALSE(document.can_redo());
}

TEST_CASE("The history drops its oldest steps to stay within its bytes") {
    constexpr std::size_t budget = 200'000;
    Document document(level("S."), budget);
    for (int step = 0; step < 40; ++step) {
        paint(document, {0, 0, 128, 128}, 1 + step % 2);
        document.commit("Fill", {}, {});
    }
    CHECK(document.history_bytes() <= budget);
    CHECK(document.steps_done() > 5);
    CHECK(document.steps_done() < 15);
}

} // namespace ghostline::test

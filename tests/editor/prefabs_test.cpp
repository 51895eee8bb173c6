#include "document/entity_edits.h"
#include "document/prefabs.h"
#include "model/area_template.h"
#include "support/catch.h"
#include "support/levels.h"
#include "support/saved_project.h"

namespace ghostline::test {
namespace {

/// A block with a coin on it, saved as a prefab at cell 1 and put down again at cell 6.
struct TwoCopies {
    Workspace workspace{OpenedProject{level(R"(
        ............
        .o..........
        .#.........S
        ############)")}};
    Id area = workspace.area().id;
    Id prefab;

    TwoCopies() {
        CellGrid region;
        region.fill({1, 1, 2, 2}, 1);
        workspace.select({first_entity<Coin>(workspace.area())->id}, region);
        save_prefab(workspace, "Plinth");
        prefab = workspace.project().stamps.back()->id;
        workspace.edit_area("Paste", [&](Area& edited) {
            paste_clip(workspace.project(), edited,
                       clip_of_stamp(*workspace.project().stamps.back()), {80, 0},
                       &workspace.ids());
        });
    }

    void edit_prefab(const Workspace::AreaEdit& change) {
        workspace.show_area(prefab);
        workspace.edit_area("Edit", change);
        workspace.show_area(area);
    }

    std::set<Point> coins() const {
        std::set<Point> places;
        for (const Entity& entity : *workspace.area().entities) {
            if (is_one_of<Coin>(entity)) {
                places.insert(entity.position);
            }
        }
        return places;
    }

    bool is_solid(Point cell) const { return terrain_of(workspace.area()).at(cell) != 0; }
    PrefabCopy second() const { return workspace.area().copies.back(); }
    void select_second() {
        const Focus parts = parts_of(workspace.project(), workspace.area(), second());
        workspace.select(parts.selection, parts.region);
    }
};

void widen_and_raise(Area& prefab) {
    edit_terrain(prefab).set({2, 2}, 1);
    prefab.entities.edit().front().position.y -= 4;
}

} // namespace

TEST_CASE("Every copy follows an edit to its prefab, in one step of undo") {
    TwoCopies two;
    const Project before = two.workspace.project();
    two.edit_prefab(widen_and_raise);
    CHECK(two.coins() == std::set<Point>{{24, 20}, {104, 20}});
    CHECK((two.is_solid({2, 2}) && two.is_solid({7, 2})));
    CHECK(SavedProject(two.workspace.project()).reopen() == two.workspace.project());

    two.edit_prefab([](Area& prefab) {
        edit_terrain(prefab).set({1, 2}, 0);
        prefab.entities = std::vector<Entity>{{{7}, {40, 24}, Coin{}}};
    });
    CHECK(two.coins() == std::set<Point>{{40, 24}, {120, 24}});
    CHECK((!two.is_solid({1, 2}) && !two.is_solid({6, 2})));
    two.workspace.undo();
    two.workspace.undo();
    CHECK(two.workspace.project() == before);
}

TEST_CASE("What was changed in a copy stays, until it is reset") {
    TwoCopies two;
    two.workspace.select(
        parts_of(two.workspace.project(), two.workspace.area(), two.second()).selection);
    nudge_selection(two.workspace, {1, 0});
    two.workspace.edit_area("Erase", [](Area& area) { edit_terrain(area).set({6, 2}, 0); });
    CHECK(count_overrides(two.workspace.project(), two.workspace.area(), two.second()) == 2);
    two.edit_prefab(widen_and_raise);
    CHECK(two.coins() == std::set<Point>{{24, 20}, {105, 24}});
    CHECK((!two.is_solid({6, 2}) && two.is_solid({7, 2})));

    reset_copy(two.workspace, two.second());
    CHECK(two.coins() == std::set<Point>{{24, 20}, {104, 20}});
    CHECK(count_overrides(two.workspace.project(), two.workspace.area(), two.second()) == 0);
}

TEST_CASE(
    "A copy that is moved whole goes on following, and one that is deleted or detached stops") {
    TwoCopies two;
    two.select_second();
    SECTION("moved") {
        nudge_selection(two.workspace, {1, 0});
        two.edit_prefab(widen_and_raise);
        CHECK(two.coins() == std::set<Point>{{24, 20}, {120, 20}});
        CHECK(two.is_solid({8, 2}));
    }
    SECTION("deleted") {
        delete_selection(two.workspace);
        two.edit_prefab(widen_and_raise);
        CHECK(two.coins() == std::set<Point>{{24, 20}});
        CHECK(!two.is_solid({7, 2}));
    }
    SECTION("detached") {
        detach_copy(two.workspace, two.second());
        two.edit_prefab(widen_and_raise);
        CHECK(two.coins() == std::set<Point>{{24, 20}, {104, 24}});
    }
    SECTION("with the prefab deleted, its copies stay as they are") {
        delete_stamp(two.workspace, two.workspace.project().stamps.back());
        CHECK(two.coins().size() == 2);
        CHECK(two.workspace.area().copies.empty());
    }
}

TEST_CASE("The template's entities reach every area, field by field") {
    Workspace workspace(untitled_project());
    const Id area = workspace.area().id;
    const auto edit_template = [&](const Workspace::AreaEdit& change) {
        workspace.show_area(workspace.project().area_template->id);
        workspace.edit_area("Edit", change);
        workspace.show_area(area);
    };
    const Id id{9};
    edit_template([&](Area& each) { add_entity(each, {id, {32, 32}, Label{"Hello"}}); });
    REQUIRE(find_entity(workspace.area(), id) != nullptr);
    workspace.edit_area("Move", [&](Area& each) { edit_entity(each, id).position = {64, 64}; });
    edit_template([&](Area& each) { edit_entity(each, id) = {id, {0, 0}, Label{"Bye"}}; });
    CHECK(*find_entity(workspace.area(), id) == Entity{id, {64, 64}, Label{"Bye"}});

    // It was changed here, so it is not deleted with the template's. The exit was not.
    edit_template([](Area& each) { each.entities = {}; });
    CHECK(find_entity(workspace.area(), id) != nullptr);
    CHECK(first_entity<Exit>(workspace.area()) == nullptr);
}

} // namespace ghostline::test

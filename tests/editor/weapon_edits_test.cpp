#include "enemies/definitions.h"
#include "enemies/weapon_edits.h"
#include "formats/open.h"
#include "model/encounters.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

namespace ghostline::test {

TEST_CASE("However a weapon's tree is edited, the chosen part exists and the project opens") {
    std::mt19937 random(3);
    Weapon weapon{Id{1}, "Tangle"};
    PartPath chosen;
    for (int edit = 0; edit < 400; ++edit) {
        const unsigned choice = random() % 10;
        const auto kind = static_cast<NodeKind>(random() % 5);
        if (choice == 0 || !can_grow(weapon)) {
            chosen = remove_part(weapon, chosen.empty() ? parts_of(weapon).back() : chosen);
        } else if (choice == 1) {
            chosen = move_part(weapon, chosen, random() % 2 == 0 ? -1 : 1);
        } else if (choice == 2) {
            chosen = duplicate_part(weapon, chosen);
        } else if (choice < 6 && part_at(weapon, chosen).emitter != nullptr) {
            chosen = add_child_emitter(weapon, chosen);
        } else {
            chosen = add_node(weapon, chosen, kind);
        }
        REQUIRE(part_at(weapon, chosen));
    }
    Project project = level("S.E\n###");
    project.weapons = {weapon};
    const ScratchFolder scratch;
    ProjectFolder(scratch.path()).overwrite(project);
    CHECK(open_project(scratch.path()).project.weapons == project.weapons);
}

TEST_CASE("A deleted weapon is named by nothing afterwards") {
    Project project = level("S.E\n###");
    const Ref<Weapon> doomed{add_weapon(project, Id{1})};
    project.weapons.emplace_back(
        Weapon{Id{2}, "Outer", {.kind = NodeKind::weapon, .weapon = doomed}});
    project.enemies = {EnemyType{.id = Id{3},
                                 .name = "Gunner",
                                 .weapon = doomed,
                                 .rules = {{.swaps = Behaviour::weapon, .weapon = doomed}}}};
    place(project, {8, 8}, Turret{doomed});
    Workspace workspace({project});
    CHECK(uses_of(workspace.project(), doomed.id).size() == 3);
    delete_definition(workspace, doomed.id);
    CHECK(uses_of(workspace.project(), doomed.id).empty());
    CHECK(first_entity<Turret>(workspace.area()) != nullptr);
}

} // namespace ghostline::test

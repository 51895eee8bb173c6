#include "enemies/enemy_editor.h"

#include "model/encounters.h"

namespace ghostline {
namespace {

template <class... Arguments>
void edit_tree(Workspace& workspace, EnemyEditor& editor, const std::string& label,
               PartPath (*change)(Weapon&, PartPath, Arguments...), Arguments... arguments) {
    workspace.edit(label, [&](Project& project) {
        editor.part =
            change(edit_shared(project.weapons, editor.definition), editor.part, arguments...);
    });
}

} // namespace

void EnemyEditor::open(Id wanted) {
    if (std::exchange(definition, wanted) != wanted) {
        part.clear();
        range.restart();
    }
}

void EnemyEditor::follow(const Project& project) {
    if (const Weapon* found = find_weapon(project, {definition})) {
        for (Weapon weapon = *found; !part_at(weapon, part);) {
            part.pop_back();
        }
    } else if (find_enemy(project, {definition}) == nullptr) {
        open(!project.enemies.empty()   ? project.enemies.front()->id
             : !project.weapons.empty() ? project.weapons.front()->id
                                        : Id{});
    }
}

void add_part(Workspace& workspace, EnemyEditor& editor, NodeKind kind) {
    edit_tree(workspace, editor, "Add part", add_node, kind);
}

void add_child_emitter(Workspace& workspace, EnemyEditor& editor) {
    edit_tree(workspace, editor, "Add child emitter", add_child_emitter);
}

void duplicate_part(Workspace& workspace, EnemyEditor& editor) {
    edit_tree(workspace, editor, "Duplicate part", duplicate_part);
}

void move_part(Workspace& workspace, EnemyEditor& editor, int by) {
    edit_tree(workspace, editor, by < 0 ? "Move part up" : "Move part down", move_part, by);
}

void delete_part(Workspace& workspace, EnemyEditor& editor) {
    edit_tree(workspace, editor, "Delete part", remove_part);
}

} // namespace ghostline

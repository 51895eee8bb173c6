#include "document/check_edits.h"

#include "document/lists.h"
#include "search/traps.h"

namespace ghostline {

void apply_fix(Workspace& workspace, Id area, const Fix& fix) {
    const Moveset moveset = (*find_area(workspace.project(), area))->settings.moveset;
    workspace.edit(describe(fix, moveset),
                   [&](Project& project) { apply_fix(fix, edit_area(project, area)); });
}

void stop_accepting(Workspace& workspace, const Verdict& trap) {
    workspace.edit("Stop accepting the trap", [&](Project& project) {
        std::erase_if(edit_area(project, trap.where.area).accepted_traps,
                      [&](Point place) { return Trap{.region = trap.region}.contains(place); });
    });
}

void set_draft(Workspace& workspace, bool is_draft) {
    workspace.edit_area(is_draft ? "Mark as a draft" : "Mark as finished",
                        [&](Area& area) { area.is_draft = is_draft; });
}

void add_promise(Workspace& workspace, const Promise& promise) {
    workspace.edit_area("Add promise", [&](Area& area) { area.promises.push_back(promise); });
}

void remove_promise(Workspace& workspace, std::size_t index) {
    workspace.edit_area("Remove promise", [&](Area& area) { erase_at(area.promises, index); });
}

void set_taught(Workspace& workspace, Ability ability, bool is_taught) {
    workspace.edit_area("Change what the area teaches",
                        [&](Area& area) { area.teaches.set(ability, is_taught); });
}

void set_taught(Workspace& workspace, Technique technique, bool is_taught) {
    workspace.edit_area("Change what the area teaches",
                        [&](Area& area) { area.techniques.set(technique, is_taught); });
}

} // namespace ghostline

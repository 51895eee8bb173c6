// What the inspector says of a prefab's copy.
#include "base/text.h"
#include "document/prefabs.h"
#include "panels/panels.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {

void inspect_copy(Workspace& workspace, Toolbox& tools, Commands& commands, const Project& project,
                  const Area& area) {
    const PrefabCopy* found = copy_at(project, area, workspace.focus());
    if (found == nullptr) {
        return;
    }
    const PrefabCopy copy = *found;
    const Scope scope("Prefab");
    const std::size_t overrides = count_overrides(project, area, copy);
    heading("Prefab: " + find_record(project.stamps, copy.prefab.id)->name);
    hint(overrides > 0 ? fmt::format("This copy has {}. The rest follows the prefab.",
                                     counted(overrides, "override"))
                       : "This copy follows the prefab. What you change here stays as you set it.");
    const float width = std::floor((free_width() - 3 * ImGui::GetStyle().ItemSpacing.x) / 4);
    const auto offer = [&](std::string_view label, Tip tip, std::function<void()> work) {
        if (button(label, tip, {.width = width})) {
            commands.later(std::move(work));
        }
    };
    offer("Edit", {"Open the prefab. Every copy follows what you do there"},
          [&workspace, copy] { workspace.show_area(copy.prefab.id); });
    ImGui::SameLine();
    offer("Select", {"Select all of this copy, to move or delete it"}, [&workspace, &tools, copy] {
        Focus parts = parts_of(workspace.project(), workspace.area(), copy);
        tools.tool = parts.region.empty() ? Tool::select : Tool::region;
        workspace.select(std::move(parts.selection), std::move(parts.region));
    });
    ImGui::SameLine();
    offer("Reset", {"Drop this copy's overrides"},
          [&workspace, copy] { reset_copy(workspace, copy); });
    ImGui::SameLine();
    offer("Detach", {"Keep it as it is, and stop following the prefab"},
          [&workspace, copy] { detach_copy(workspace, copy); });
    space(6);
}

} // namespace ghostline

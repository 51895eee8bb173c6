#include "document/key_edits.h"

#include "document/path_edits.h"

namespace ghostline {
namespace {

Workspace::AreaEdit on_path(Id owner, const std::function<void(Path&)>& change) {
    return [=](Area& area) { change(*path_of(edit_entity(area, owner))); };
}

} // namespace

std::size_t add_key(Workspace& workspace, Id owner, int tick) {
    const Point onward{4 * cell_size(workspace.area()), 0};
    std::size_t index = 0;
    workspace.edit_area("Add key", on_path(owner, [&](Path& path) {
                            const std::size_t before = std::max<std::size_t>(1, path.keys.size());
                            index = insert_key(path, tick + path.phase_ticks);
                            if (path.keys.size() == before) {
                                append_key(path, path.keys.back().offset + onward);
                                index = path.keys.size() - 1;
                            }
                        }));
    return index;
}

void delete_key(Workspace& workspace, Id owner, std::size_t key) {
    workspace.edit_area("Delete key", on_path(owner, [&](Path& path) { remove_key(path, key); }));
}

void make_speed_constant(Workspace& workspace, Id owner) {
    workspace.edit_area("Constant speed",
                        on_path(owner, [](Path& path) { make_speed_constant(path); }));
}

void draft_key_time(Workspace& workspace, Id owner, std::size_t key, int time, bool ripple) {
    workspace.redraft_area(
        {"Retime key"}, on_path(owner, [&](Path& path) { retime_key(path, key, time, ripple); }));
}

void draft_key(Workspace& workspace, Id owner, std::size_t key, const std::string& field,
               const PathKey& edited) {
    const auto change = [&](Path& path) {
        const int time = path.keys[key].tick;
        path.keys[key] = edited;
        path.keys[key].tick = time;
        retime_key(path, key, edited.tick,
                   key + 1 < path.keys.size() && edited.tick >= path.keys[key + 1].tick);
    };
    // Redrafted, since a typed time passes through others on its way, which move the later keys.
    workspace.redraft_area(change_of("key_" + field), on_path(owner, change));
}

} // namespace ghostline

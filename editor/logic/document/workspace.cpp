#include "document/workspace.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "document/prefabs.h"
#include "formats/starter.h"
#include "merging/merge.h"
#include "model/area_template.h"
#include "tiling/learning.h"

namespace ghostline {
namespace {

constexpr std::string_view untitled_name = "Untitled";

} // namespace

Workspace::Workspace(OpenedProject opened, IdSource ids)
    : document_(std::move(opened.project)), folder_(std::move(opened.folder)),
      imported_files_(std::move(opened.imported_files)), link_(std::move(opened.link)),
      saved_(project()), ids_(ids), focus_{project().areas.front()->id},
      notices_(std::move(opened.warnings)) {}

void Workspace::show_area(Id area) {
    if (area != focus_.area) {
        refocus({area});
    }
}

bool Workspace::is_selected(Id entity) const {
    return std::ranges::binary_search(focus_.selection, entity);
}

void Workspace::select(std::vector<Id> entities, CellGrid region) {
    std::ranges::sort(entities);
    entities.erase(std::unique(entities.begin(), entities.end()), entities.end());
    refocus({focus_.area, std::move(entities), std::move(region)});
}

const Entity* Workspace::only_selected() const {
    return selection().size() == 1 && focus_.region.empty()
               ? find_entity(area(), selection().front())
               : nullptr;
}

void Workspace::edit(std::string label, const ProjectEdit& change) {
    finish();
    adjust({std::move(label)}, change);
    finish();
}

void Workspace::edit_area(std::string label, const AreaEdit& change) {
    edit(std::move(label), in_open_area(change));
}

void Workspace::replace(std::string label, Project project) {
    finish();
    const Focus before = focus_;
    document_.preview(std::move(project));
    refocus(focus_);
    document_.commit(std::move(label), before, focus_);
}

void Workspace::merge_from_disk(OpenedProject on_disk, bool prefers_mine) {
    finish();
    share_what_is_equal(on_disk.project, saved_);
    const Project mine = project();
    const Project base = std::exchange(saved_, std::move(on_disk.project));
    folder_ = std::move(on_disk.folder);
    if (on_disk.link) {
        link_ = std::move(on_disk.link);
        imported_files_ = std::move(on_disk.imported_files);
    }
    document_.merge_from_disk(base, saved_);
    refocus(focus_);
    if (!prefers_mine) {
        replace("Take the disk's version", merge(base, mine, saved_, false).project);
    }
    if (project() == saved_) {
        document_.mark_saved();
    }
    std::ranges::move(on_disk.warnings, std::back_inserter(notices_));
}

void Workspace::adjust(Step step, const ProjectEdit& change) {
    begin(std::move(step));
    Project next = project();
    change(next);
    document_.preview(std::move(next));
    refocus(focus_);
}

void Workspace::adjust_area(Step step, const AreaEdit& change) {
    adjust(std::move(step), in_open_area(change));
}

void Workspace::redraft(Step step, const ProjectEdit& change) {
    adjust(std::move(step), [&](Project& next) {
        next = document_.committed();
        change(next);
    });
}

void Workspace::redraft_area(Step step, const AreaEdit& change) {
    redraft(std::move(step), in_open_area(change));
}

void Workspace::redraft_everywhere(Step step, const ProjectEdit& change) {
    redraft(std::move(step), change);
    areas_follow_gesture_ = false;
}

void Workspace::finish() {
    if (!document_.in_gesture()) {
        return;
    }
    const Project& before = document_.committed();
    const bool is_template_new = !project().area_template.shares(before.area_template);
    if (areas_follow_gesture_ && (is_template_new || project().stamps != before.stamps)) {
        Project next = project();
        if (is_template_new) {
            follow_template(next, *before.area_template);
        }
        follow_prefabs(next, before);
        document_.preview(std::move(next));
    }
    document_.commit(gesture_.label, focus_before_gesture_, focus_);
}

void Workspace::cancel() {
    if (document_.in_gesture()) {
        document_.cancel();
        refocus(focus_before_gesture_);
    }
}

void Workspace::undo() {
    finish();
    if (document_.can_undo()) {
        go_to_step(document_.steps_done() - 1);
    }
}

void Workspace::redo() {
    finish();
    go_to_step(document_.steps_done() + 1);
}

void Workspace::go_to_step(std::size_t step) {
    finish();
    step = std::min(step, document_.step_count());
    const std::size_t done = document_.steps_done();
    if (step == done) {
        return;
    }
    const Project before = project();
    refocus(document_.go_to(step));
    if ((step == done + 1 || step + 1 == done) && project() == before) {
        notify("That step changes nothing now, as the same thing has since changed on disk.");
    }
}

Project Workspace::as_linked() const {
    std::vector<std::string> known_warnings;
    return linked_project(with_edits(*link_, project()), known_warnings);
}

void Workspace::save() {
    finish();
    if (link_) {
        replace("Drop the edits that belong in the source", as_linked());
        SourceLink saved = with_edits(*link_, project());
        write_link_file(saved);
        link_ = std::move(saved);
    } else {
        folder_->save(project());
    }
    mark_saved();
}

void Workspace::save_as(const std::filesystem::path& path) {
    if (has_files(path)) {
        throw Error(path.string(), "this folder already has files in it; choose another name");
    }
    if (project().name == untitled_name) {
        edit("Name the project", [&](Project& next) { next.name = folder_name(path); });
    }
    finish();
    ProjectFolder folder(path);
    folder.save(project());
    folder_ = std::move(folder);
    link_.reset();
    mark_saved();
}

void Workspace::recognise_image(const ProjectPath& path) {
    const Shared<ImageFile>& image = project().images->at(path);
    if (!folder_ || image->bytes.empty() ||
        (is_on_disk(path) && saved_.images->at(path) == image)) {
        return;
    }
    if (folder_->recognise(path.path, image->bytes)) {
        saved_.images.edit()[path] = image;
    }
}

void Workspace::reload_image(const ProjectPath& path, const ImageFile& image) {
    const Shared<ImageFile> saved = saved_.images->at(path);
    if (!folder_->take_note(path.path, image.bytes) && !saved->is_missing) {
        return;
    }
    const Shared<ImageFile> reloaded = image;
    saved_.images.edit()[path] = reloaded;
    document_.replace_image(path, saved, reloaded);
    if (project().images->at(path) == reloaded) {
        notify("Reloaded " + path.path);
    } else {
        edit("Reload art", [&](Project& next) { next.images.edit()[path] = reloaded; });
        notify("Reloaded " + path.path + std::string(over_a_drawing));
    }
}

void Workspace::mark_saved() {
    document_.mark_saved();
    saved_ = project();
    std::erase_if(saved_.images.edit(), [used = images_in_use(saved_)](const auto& entry) {
        return !used.contains(entry.first);
    });
}

void Workspace::begin(Step step) {
    if (step.field != gesture_.field) {
        finish();
    }
    if (!document_.in_gesture()) {
        gesture_ = std::move(step);
        focus_before_gesture_ = focus_;
        areas_follow_gesture_ = true;
    }
}

Workspace::ProjectEdit Workspace::in_open_area(const AreaEdit& change) const {
    return [&change, id = focus_.area](Project& next) {
        const Shared<Area> before = *find_area(next, id);
        Area& area = ghostline::edit_area(next, id);
        change(area);
        place_learned_tiles(next, *before, area);
    };
}

void Workspace::refocus(Focus focus) {
    if (find_area(project(), focus.area) != nullptr) {
        focus_ = std::move(focus);
    } else if (find_area(project(), focus_.area) == nullptr) {
        focus_ = {project().areas.front()->id};
    }
    std::erase_if(focus_.selection,
                  [&](Id entity) { return find_entity(area(), entity) == nullptr; });
}

Step change_of(std::string_view field) {
    return {"Change " + lowercase(label_of(field)), std::string(field)};
}

OpenedProject untitled_project() {
    IdSource ids = IdSource::random();
    return {starter_project(std::string(untitled_name), ids)};
}

std::optional<ProjectPath> Workspace::place_of(const std::filesystem::path& file) const {
    std::error_code error;
    const std::string inside =
        folder_ ? std::filesystem::relative(file, folder_->path(), error).generic_string() : "";
    return !error && stays_inside(inside) ? std::optional(ProjectPath{inside}) : std::nullopt;
}

} // namespace ghostline

// A document, where it is kept, and where in it the user is. Every edit goes through here.
#pragma once

#include "document/document.h"
#include "formats/open.h"

#include <functional>

namespace ghostline {

constexpr std::string_view over_a_drawing =
    " over what you had drawn here. Undo brings your version back.";

/// The step of undo that a gesture will become.
struct Step {
    /// Only ever shown.
    std::string label;
    /// The key of the field that it changes. A gesture of the pointer has none.
    std::string field;
};

/// "Change jump height", for the field whose key is `jump_height`.
Step change_of(std::string_view field);

class Workspace {
public:
    using ProjectEdit = std::function<void(Project&)>;
    using AreaEdit = std::function<void(Area&)>;

    explicit Workspace(OpenedProject opened, IdSource ids = IdSource::random());

    const Document& document() const { return document_; }
    const Project& project() const { return document_.project(); }
    const Area& area() const { return **find_area(project(), focus_.area); }
    /// The open area as it was before the gesture in progress.
    const Area& area_before_gesture() const {
        return **find_area(document_.committed(), focus_.area);
    }
    bool shows_template() const { return focus_.area == project().area_template->id; }
    /// And not the template or a prefab.
    bool shows_an_area() const { return find_shared(project().areas, focus_.area) != nullptr; }
    Id new_id() { return ids_.next(); }
    IdSource& ids() { return ids_; }

    void show_area(Id area);
    const Focus& focus() const { return focus_; }
    bool has_selection() const { return !focus_.selection.empty() || !focus_.region.empty(); }
    const std::vector<Id>& selection() const { return focus_.selection; }
    bool is_selected(Id entity) const;
    void select(std::vector<Id> entities, CellGrid region = {});
    /// Null unless exactly one entity is selected.
    const Entity* only_selected() const;

    /// One whole step.
    void edit(std::string label, const ProjectEdit& change);
    void edit_area(std::string label, const AreaEdit& change);
    /// One step to a version that was made elsewhere, whose areas already follow its template.
    void replace(std::string label, Project project);

    /// Part of a gesture, which becomes one step when it is finished or when one on another
    /// field begins. Changes add up.
    void adjust(Step step, const ProjectEdit& change);
    void adjust_area(Step step, const AreaEdit& change);
    /// The same, but in place of the gesture's earlier changes.
    void redraft(Step step, const ProjectEdit& change);
    void redraft_area(Step step, const AreaEdit& change);
    /// For a change that has itself decided what becomes of each area, template and all.
    void redraft_everywhere(Step step, const ProjectEdit& change);
    /// Both do nothing when there is no gesture.
    void finish();
    void cancel();

    void undo();
    void redo();
    /// Undoes or redoes until that many steps are done.
    void go_to_step(std::size_t step);

    /// Null until the project has been saved somewhere.
    const ProjectFolder* folder() const { return folder_ ? &*folder_ : nullptr; }
    /// Empty unless the file is in that folder.
    std::optional<ProjectPath> place_of(const std::filesystem::path& file) const;
    /// Null unless it follows a Tiled or LDtk file.
    const SourceLink* link() const { return link_ ? &*link_ : nullptr; }
    /// What saving beside the source would keep of it.
    Project as_linked() const;
    Paths sources() const { return source_files(folder_, imported_files_); }
    /// Both throw an Error, and leave the edits marked as unsaved, if they fail.
    void save();
    void save_as(const std::filesystem::path& path);

    /// For a project that exists nowhere else, such as an import with its corrections.
    void mark_unsaved() { document_.mark_unsaved(); }
    /// As it was last loaded or saved.
    const Project& saved_project() const { return saved_; }
    /// Merges the project's folder or its source, read afresh, with the unsaved edits. It is no
    /// step of undo, except that giving up edits that conflict with it is one.
    void merge_from_disk(OpenedProject on_disk, bool prefers_mine);

    /// True if the project's folder has this image, as far as the last load or save knows.
    bool is_on_disk(const ProjectPath& image) const {
        return folder_ && saved_.images->contains(image);
    }
    /// Counts an image as saved if the folder already holds it, as when it was added from there.
    void recognise_image(const ProjectPath& path);
    /// Takes in an image of the project's folder as another program has saved it.
    void reload_image(const ProjectPath& path, const ImageFile& image);

    /// Something that the user should hear about, such as the side effect of an edit.
    void notify(std::string notice) { notices_.push_back(std::move(notice)); }
    std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

private:
    void begin(Step step);
    void mark_saved();
    ProjectEdit in_open_area(const AreaEdit& change) const;
    /// Drops from the focus whatever no longer exists.
    void refocus(Focus focus);

    Document document_;
    std::optional<ProjectFolder> folder_;
    Paths imported_files_;
    std::optional<SourceLink> link_;
    Project saved_;
    IdSource ids_;
    Focus focus_;
    Focus focus_before_gesture_;
    Step gesture_;
    bool areas_follow_gesture_ = true;
    std::vector<std::string> notices_;
};

/// A new project that has not been saved anywhere.
OpenedProject untitled_project();

} // namespace ghostline

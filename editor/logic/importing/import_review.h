// An import while the user looks it over: the project as it now stands, and one area's ghosts.
#pragma once

#include "dispatch/import.h"
#include "jobs/route_tasks.h"

namespace ghostline {

class ImportReview {
public:
    /// Unless its link file says otherwise, the movement is scaled to the tiles.
    explicit ImportReview(const std::filesystem::path& source);

    Import& import() { return import_; }
    const Draft& draft() const { return import_.draft(); }

    /// Null if the choices cannot be carried out, and then the failure says why.
    const OpenedProject* result() const { return result_ ? &*result_ : nullptr; }
    const std::string& failure() const { return failure_; }
    /// Goes up with each change to what is shown.
    std::uint64_t revision() const { return revision_; }

    std::size_t area_index() const { return area_; }
    /// There must be a result.
    const Area& area() const { return *result_->project.areas[area_]; }
    void show_area(std::size_t index);

    void scale_tuning(bool scales);
    void correct(const Correction& correction);
    void adjust(const std::function<void(Project&)>& change);
    void adjust_area(const std::function<void(Area&)>& change);

    /// Once a frame. It never waits.
    void update_ghosts();
    const Latest<FoundGhost>& ghost(RouteStyle style) const {
        return ghosts_[index_of(style)].latest;
    }
    bool is_busy() const;

private:
    struct GhostJob {
        Job<FoundGhost> job{1};
        Latest<FoundGhost> latest;
    };

    void refresh(const std::function<void()>& change);

    Import import_;
    std::optional<OpenedProject> result_;
    std::string failure_;
    std::size_t area_ = 0;
    std::uint64_t revision_ = 0;
    std::array<GhostJob, names_of(RouteStyle{}).size()> ghosts_;
};

} // namespace ghostline

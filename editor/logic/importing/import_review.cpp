#include "importing/import_review.h"

#include "base/error.h"
#include "rooms/staging.h"

namespace ghostline {

ImportReview::ImportReview(const std::filesystem::path& source) : import_(source) {
    scale_tuning(!import_.has_link_file() || import_.scales_tuning());
    if (result_) {
        const std::vector<Shared<Area>>& areas = result_->project.areas;
        const auto first = std::ranges::find_if(
            areas, [](const Shared<Area>& area) { return first_entity<Spawn>(*area) != nullptr; });
        area_ = first != areas.end() ? first - areas.begin() : 0;
    }
}

void ImportReview::refresh(const std::function<void()>& change) {
    ++revision_;
    try {
        change();
        result_ = import_.result();
    } catch (const Error& error) {
        result_.reset();
        failure_ = error.what();
    }
}

void ImportReview::show_area(std::size_t index) {
    area_ = index;
    ++revision_;
    for (GhostJob& ghost : ghosts_) {
        ghost.latest = {};
    }
}

void ImportReview::scale_tuning(bool scales) {
    refresh([&] { import_.scale_tuning(scales); });
}

void ImportReview::correct(const Correction& correction) {
    refresh([&] { import_.correct(correction); });
}

void ImportReview::adjust(const std::function<void(Project&)>& change) {
    refresh([&] { import_.adjust(change); });
}

void ImportReview::adjust_area(const std::function<void(Area&)>& change) {
    adjust([&](Project& project) { change(project.areas[area_].edit()); });
}

void ImportReview::update_ghosts() {
    for (const RouteStyle style : values_of<RouteStyle>()) {
        GhostJob& ghost = ghosts_[index_of(style)];
        ghost.job.keep_up(ghost.latest, result_.has_value(), revision_, [&] {
            const Area played = staged(result_->project, area(), {trip_or_first(area())});
            return [played, stage = compile(result_->project, played),
                    style](const Job<FoundGhost>::Publish& publish, const ShouldStop& should_stop) {
                find_ghost(stage, played, {style}, publish, should_stop);
            };
        });
    }
}

bool ImportReview::is_busy() const {
    return std::ranges::any_of(ghosts_, [](const GhostJob& each) { return each.job.is_running(); });
}

} // namespace ghostline

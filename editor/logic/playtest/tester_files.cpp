#include "playtest/tester_files.h"

#include "base/error.h"
#include "base/text.h"
#include "view/ghost_view.h"

namespace ghostline {
namespace {

/// One picture costs a frame the same for a thousand runs as for one. Where more went, it is
/// brighter.
Picture picture_of_paths(const std::vector<TesterRun>& runs, Rect bounds) {
    constexpr double largest_side = 2048;
    constexpr double longest_step = 48;
    const double scale = std::min(1.0, largest_side / std::max(bounds.width, bounds.height));
    Image image(
        {std::max(1, rounded(scale * bounds.width)), std::max(1, rounded(scale * bounds.height))});
    const double faintest =
        std::clamp(300 / std::sqrt(static_cast<double>(runs.size())), 14.0, 150.0);
    for (const TesterRun& run : runs) {
        const auto place_at = [&](int tick) {
            return (run.trace.at(tick).feet + trace_lift - to_real(bounds.origin())) * scale;
        };
        Point last;
        for (int tick = 0; tick < run.trace.ticks(); ++tick) {
            const Vec2 way = place_at(tick + 1) - place_at(tick);
            const double steps = length(way) > longest_step ? 0 : std::ceil(length(way));
            for (int step = 0; step < steps; ++step) {
                const Point at = floored(place_at(tick) + way * (step / steps));
                if (std::exchange(last, at) != at && image.bounds().contains(at)) {
                    const double alpha = image.at(at).alpha;
                    image.at(at) = run.is_outdated ? outdated_tester_color : tester_color;
                    image.at(at).alpha =
                        static_cast<std::uint8_t>(alpha + (220 - alpha) * faintest / 255);
                }
            }
        }
    }
    return std::make_shared<const Image>(std::move(image));
}

} // namespace

std::vector<std::string> TesterFiles::add(const Paths& files) {
    std::vector<std::string> problems;
    for (const std::filesystem::path& file : files) {
        try {
            PlayLog log = read_play_log(file);
            for (const PlaySession& sitting : log.sittings) {
                for (const PinnedComment& comment : sitting.comments) {
                    std::ranges::copy(code_points(comment.text),
                                      std::inserter(letters_, letters_.end()));
                }
            }
            add_play_log(testers_.edit(), std::move(log));
            std::erase(files_, file.string());
            files_.push_back(file.string());
        } catch (const Error& error) {
            problems.emplace_back(error.what());
        }
    }
    ++changes_;
    return problems;
}

void TesterFiles::clear() {
    files_.clear();
    testers_ = {};
    latest_ = {};
}

void TesterFiles::update(const Workspace& workspace) {
    // The ghosts have first call on the cores while a stroke is being made.
    if (workspace.document().in_gesture()) {
        return;
    }
    const auto make_task = [&] {
        return [project = workspace.project(), testers = testers_, counts = counts_outdated](
                   const Job<Replayed>::Publish& publish, const ShouldStop& should_stop) {
            Replayed replayed{report_on(project, *testers, counts, should_stop)};
            for (const AreaReport& area : replayed.report.areas) {
                if (!area.runs.empty() && !should_stop()) {
                    replayed.paths[area.area] =
                        picture_of_paths(area.runs, (*find_area(project, area.area))->bounds);
                }
            }
            if (!should_stop()) {
                publish(std::move(replayed));
            }
        };
    };
    job_.keep_up(latest_, !empty(),
                 hash_of(workspace.document().revision(), changes_, counts_outdated), make_task);
}

const AreaReport* TesterFiles::shown_in(Id area) const {
    return is_shown && latest_ ? latest_->report.find(area) : nullptr;
}

Picture TesterFiles::paths_in(Id area) const {
    return latest_ && latest_->paths.contains(area) ? latest_->paths.at(area) : nullptr;
}

} // namespace ghostline

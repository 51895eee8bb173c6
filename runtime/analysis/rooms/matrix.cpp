#include "rooms/matrix.h"

#include "rooms/skips.h"
#include "rooms/staging.h"

namespace ghostline {
namespace {

/// Enough to take the dawdling out of a first route.
constexpr Work cell_polish = 400'000;

Stage stage_for(const Project& project, const Area& plain, Grade grade) {
    return compile(
        project, plain,
        abilities_for(grade == Grade::casual ? RouteStyle::casual : RouteStyle::fast, plain));
}

/// A route from another variant often still works, or nearly.
Finding search_as(Grade grade, const Project& project, const Area& plain, RouteRequest request) {
    const Stage stage = stage_for(project, plain, grade);
    if (grade == Grade::casual) {
        return find_casual_route_in(stage, plain, std::move(request));
    }
    if (Inputs kept = best_kept_route(stage, plain); !kept.empty()) {
        request.earlier = std::move(kept);
    }
    return find_route(stage, request);
}

/// `plainer` is the same trip with the first loadout, whose route an upgrade seldom spoils.
void polish_cell(const Project& project, const Area& area, MatrixCell& cell,
                 const MatrixCell* plainer, const ShouldStop& should_stop) {
    if (cell.grade == Grade::none) {
        return;
    }
    const Area plain = staged(project, area, cell.scenario);
    const auto try_from = [&](const Inputs& earlier, Work polish) {
        Finding other =
            search_as(cell.grade, project, plain,
                      {.earlier = earlier, .polish = polish, .should_stop = should_stop});
        if (other.found() && other.ticks() < cell.finding.ticks()) {
            cell.finding = std::move(other);
        }
    };
    try_from(cell.finding.inputs, cell_polish);
    if (plainer != nullptr && plainer->grade <= cell.grade &&
        plainer->finding.ticks() < cell.finding.ticks()) {
        try_from(plainer->finding.inputs, 0);
    }
}

} // namespace

std::string describe(const MatrixCell& cell) {
    if (cell.grade == Grade::none) {
        return describe(cell.finding);
    }
    return (cell.grade == Grade::casual ? "casual, " : "expert only, ") +
           format_seconds(cell.finding.ticks());
}

Stage compile(const Project& project, const Area& area, const MatrixCell& cell) {
    return stage_for(project, staged(project, area, cell.scenario), cell.grade);
}

MatrixCell judge_cell(const Project& project, const Area& area, const VariantSample& sample,
                      const CellRequest& request) {
    MatrixCell worst{.grade = request.best_wanted};
    Inputs last_fast;
    Inputs last_casual;
    for (std::size_t index = 0; index < sample.variants.size(); ++index) {
        MatrixCell cell{
            worst.grade, index, {request.trip, sample.variants[index].variant, request.loadout}};
        const Area plain = staged(project, area, cell.scenario);
        const auto search = [&](Grade grade, Inputs& last) {
            Finding finding =
                search_as(grade, project, plain,
                          {.earlier = last, .polish = 0, .should_stop = request.should_stop});
            last = finding.found() ? finding.inputs : last;
            return finding;
        };
        // Failing is what takes time, and where an expert fails a newcomer need not try.
        cell.finding = search(Grade::expert, last_fast);
        if (!cell.finding.found()) {
            cell.grade = Grade::none;
        } else if (cell.grade == Grade::casual) {
            Finding casual = search(Grade::casual, last_casual);
            if (casual.found()) {
                cell.finding = std::move(casual);
            } else {
                cell.grade = Grade::expert;
            }
        }
        if (index == 0 || std::pair(cell.grade, cell.finding.ticks()) >
                              std::pair(worst.grade, worst.finding.ticks())) {
            worst = std::move(cell);
        }
        if (worst.grade >= request.decisive) {
            break;
        }
    }
    return worst;
}

const MatrixCell* Matrix::at(std::size_t trip, std::size_t loadout) const {
    const std::size_t index = trip * loadouts.size() + loadout;
    return index < cells.size() ? &cells[index] : nullptr;
}

std::vector<Loadout> loadouts_for(const Project& project, const Area& area) {
    std::vector<Loadout> loadouts;
    std::ranges::transform(project.loadouts, std::back_inserter(loadouts),
                           [](const Shared<Loadout>& each) { return *each; });
    const Loadout own = loadout_of(project, area);
    const auto alike = std::ranges::find_if(loadouts, [&](const Loadout& each) {
        return own.id ? each.id == own.id : each.upgrades == own.upgrades;
    });
    if (alike == loadouts.end()) {
        loadouts.insert(loadouts.begin(), {.name = "No upgrades"});
    } else {
        std::rotate(loadouts.begin(), alike, alike + 1);
    }
    return loadouts;
}

Matrix work_out_matrix(const Project& project, const Area& area, const ShouldStop& should_stop,
                       const std::function<void(const Matrix&)>& on_progress) {
    Matrix matrix{loadouts_for(project, area), trips_of(area), sample_variants(area)};
    const auto report = [&] {
        const bool goes_on = !should_stop || !should_stop();
        if (goes_on && on_progress) {
            on_progress(matrix);
        }
        return goes_on;
    };
    for (const Trip trip : matrix.trips) {
        for (const Loadout& loadout : matrix.loadouts) {
            if (!report()) {
                return matrix;
            }
            MatrixCell cell =
                judge_cell(project, area, matrix.sample,
                           {.loadout = {loadout.id}, .trip = trip, .should_stop = should_stop});
            const std::size_t row = matrix.cells.size() / matrix.loadouts.size();
            polish_cell(project, area, cell, matrix.at(row, 0), should_stop);
            matrix.cells.push_back(std::move(cell));
        }
    }
    for (std::size_t trip = 0; trip < matrix.trips.size() && report(); ++trip) {
        std::ranges::move(find_skips(project, area, matrix, trip, should_stop),
                          std::back_inserter(matrix.skips));
    }
    return matrix;
}

} // namespace ghostline

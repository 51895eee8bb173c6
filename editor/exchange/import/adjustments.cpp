#include "import/adjustments.h"

#include "stepping/measures.h"

namespace ghostline {
namespace {

constexpr std::array edge_members{&Edges::left, &Edges::right, &Edges::top, &Edges::bottom};

/// False if there was none.
bool settle_doubts(Area& area, DoubtTopic topic) {
    return std::erase_if(area.doubts, [&](const Doubt& doubt) { return doubt.topic == topic; }) > 0;
}

template <class Kind>
void replace_all(Area& area, Point position, Kind kind) {
    std::erase_if(area.entities.edit(), is_one_of<Kind>);
    add_entity(area, {IdSource(hash_of(area.id.bits, hash_bytes(Kind::kind))).next(),
                      within_limits(position), kind});
}

} // namespace

void place_spawn(Area& area, Point feet) {
    replace_all(area, feet, Spawn{});
    settle_doubts(area, DoubtTopic::spawn);
}

void place_exit(Area& area, Point feet) {
    const int cell = cell_size(area);
    replace_all(area, feet - Point{cell / 2, cell}, Exit{{cell, cell}});
    settle_doubts(area, DoubtTopic::exit);
}

void set_edge(Area& area, Side side, Edge kind) {
    area.settings.edges.*edge_members[index_of(side)] = kind;
    if (kind == Edge::exit && settle_doubts(area, DoubtTopic::exit)) {
        std::erase_if(area.entities.edit(), is_one_of<Exit>);
    }
}

Edge edge_of(const Area& area, Side side) {
    return area.settings.edges.*edge_members[index_of(side)];
}

void set_moves(Project& project, Moveset moveset, Abilities abilities) {
    for_each_area(project, [&](Shared<Area>& area) {
        area.edit().settings.moveset = moveset;
        area.edit().settings.abilities = abilities;
    });
}

void set_hero_size(Project& project, Size size) {
    BodyTuning& body = project.tuning.body;
    const int height = std::clamp(size.height, 2, 256);
    body.low_height = std::clamp(rounded(1.0 * body.low_height * height / body.height), 2, height);
    body.step_height = std::min(body.step_height, std::max(1, height / 4));
    body.width = std::clamp(size.width, 2, 256);
    body.height = height;
    project.sprites.hero_scale = std::clamp(1.0 * height / BodyTuning{}.height, 0.1, 16.0);
}

double jump_height(const Project& project) {
    const Moveset moveset = project.area_template->settings.moveset;
    return flies(moveset) ? 0 : apex_of(jump_arcs(project.tuning, moveset).full);
}

void set_jump_height(Project& project, double pixels) {
    // A moveset rounds its speeds to ticks, so one step is not exact.
    constexpr int steps = 6;
    // A jump of two tiles has to clear a ledge of two.
    constexpr double clearance = 0.4;
    const MovesetInfo info = info_of(project.area_template->settings.moveset);
    for (int step = 0; step < steps; ++step) {
        const double growth = (pixels + clearance) / std::max(jump_height(project), 1.0);
        for (const std::string_view name : info.jump_values) {
            const TuningValue& value =
                *std::ranges::find(tuning_values(), name, &TuningValue::name);
            const double scaled = value.get(project.tuning) *
                                  (value.info.unit == Unit::speed ? std::sqrt(growth) : growth);
            value.set(project.tuning,
                      std::clamp(std::round(10 * scaled) / 10, value.info.min, value.info.max));
        }
    }
}

} // namespace ghostline

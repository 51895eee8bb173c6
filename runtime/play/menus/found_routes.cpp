#include "menus/found_routes.h"

#include "formats/record_json.h"
#include "menus/bests.h"
#include "rooms/area_choice.h"
#include "search/finder.h"

namespace ghostline::menus {
namespace {

struct FoundRoute {
    Id area;
    RouteStyle style = RouteStyle::fast;
    Inputs inputs;

    bool operator==(const FoundRoute&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&FoundRoute::area, "area").required(),
                          field(&FoundRoute::style, "style").required(),
                          field(&FoundRoute::inputs, "inputs").required()};
    }
};

} // namespace

std::string find_routes_to_race(const Project& project) {
    const Work polish = usual_polish / std::max<Work>(40, 4 * std::ssize(project.areas));
    std::vector<FoundRoute> found;
    for (const Shared<Area>& area : project.areas) {
        if (area->is_draft || !is_playable(*area) || is_room(*area) ||
            !pars_of(project, *area).empty()) {
            continue;
        }
        const Stage stage = Game(project, area->id).stage();
        for (const RouteStyle style : {RouteStyle::casual, RouteStyle::fast}) {
            const RouteRequest request{.style = style,
                                       .polish = style == RouteStyle::fast ? polish : 0,
                                       .depth = SearchDepth::glance};
            if (Finding finding =
                    find_route(with_abilities(stage, abilities_for(style, *area)), request);
                finding.found()) {
                found.push_back({area->id, style, std::move(finding.inputs)});
            }
        }
    }
    return format_json(write_value(found));
}

void add_found_routes(Project& project, std::string_view text) {
    const Json json = parse_json(text);
    std::vector<FoundRoute> found;
    read_value(JsonPlace(json), {}, found);
    for (FoundRoute& route : found) {
        if (find_record(project.areas, route.area) != nullptr) {
            edit_area(project, route.area)
                .routes.emplace_back(
                    Route{.name = label_of(name_of(route.style)), .inputs = route.inputs});
        }
    }
}

} // namespace ghostline::menus

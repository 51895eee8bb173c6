#include "rooms/area_choice.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/core.h>

namespace ghostline {

bool is_playable(const Area& area) {
    return first_entity<Spawn>(area) != nullptr;
}

const Area* first_playable(const Project& project, std::size_t from) {
    for (std::size_t place = from; place < project.areas.size(); ++place) {
        if (is_playable(*project.areas[place]) && !project.areas[place]->is_draft) {
            return &area_entered_at(project, place);
        }
    }
    return nullptr;
}

const Shared<Area>& area_named(const Project& project, const std::string& name) {
    std::vector<std::string> known;
    std::vector<const Shared<Area>*> exact;
    std::vector<const Shared<Area>*> alike;
    for (const Shared<Area>& area : project.areas) {
        known.push_back(in_quotes(area->name));
        if (lowercase(area->name) == lowercase(name)) {
            (area->name == name ? exact : alike).push_back(&area);
        }
    }
    if (exact.size() > 1) {
        throw Error(fmt::format("two areas are called {}; rename one", in_quotes(name)));
    }
    if (exact.empty() && alike.size() != 1) {
        throw Error(fmt::format("no area is called {}{}; the areas are {}",
                                alike.empty() ? "" : "exactly ", in_quotes(name),
                                join(known, ", ")));
    }
    return exact.empty() ? *alike.front() : *exact.front();
}

} // namespace ghostline

#include "checks/fix.h"

#include "base/overloaded.h"
#include "base/text.h"

#include <fmt/core.h>

namespace ghostline {

std::string describe(const Fix& fix, Moveset moveset) {
    const Overloaded words{
        [&](const Teach& teach) {
            return fmt::format("Teach {} here", describe(teach.lessons, moveset));
        },
        [&](const GiveAbilities& give) {
            return "Give the hero " + describe(Lessons{give.abilities}, moveset);
        },
        [](const AcceptTrap&) { return std::string("Accept this trap"); },
        [](const MarkAsDraft&) { return std::string("Mark as a draft"); },
        [](const ShowLayer&) { return std::string("Show the layer"); },
        [](const ConfirmGuesses&) { return std::string("Accept the guess"); },
    };
    return std::visit(words, fix);
}

void apply_fix(const Fix& fix, Area& area) {
    const Overloaded change{
        [&](const Teach& teach) {
            area.teaches = area.teaches | teach.lessons.abilities;
            area.techniques = area.techniques | teach.lessons.techniques;
        },
        [&](const GiveAbilities& give) {
            area.settings.abilities = area.settings.abilities | give.abilities;
        },
        [&](const AcceptTrap& accept) { area.accepted_traps.push_back(accept.place); },
        [&](const MarkAsDraft&) { area.is_draft = true; },
        [&](const ConfirmGuesses&) { area.doubts.clear(); },
        [&](const ShowLayer& show) {
            if (Layer* layer = find_layer(area, show.layer)) {
                layer->visible = true;
                layer->opacity = layer->opacity > 0 ? layer->opacity : 1;
                layer->tint = layer->tint.alpha > 0 ? layer->tint : white;
            }
        },
    };
    std::visit(change, fix);
}

std::string describe(Lessons lessons, Moveset moveset) {
    std::vector<std::string> labels;
    for (const Ability ability : values_of<Ability>()) {
        if (lessons.abilities.has(ability)) {
            labels.push_back(ability_label(ability, moveset));
        }
    }
    std::ranges::transform(names_in(lessons.techniques), std::back_inserter(labels), label_of);
    return join(labels, " and ");
}

} // namespace ghostline

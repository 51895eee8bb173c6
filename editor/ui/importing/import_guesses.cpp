// The list of an import's guesses, and the choice of what a thing that was pointed at is.
#include "base/text.h"
#include "import/collision_picture.h"
#include "importing/import_panes.h"
#include "widgets/icons.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

Color mark_of_meaning(Meaning meaning) {
    return is_entity(meaning) || meaning == Meaning::exported
               ? theme::accent
               : mark_of(surface_for(meaning).collision);
}

Choice choice_of(Meaning meaning, SubjectKind kind) {
    if (meaning == Meaning::deferred) {
        return kind == SubjectKind::layer
                   ? Choice{"By its tiles", "Each tile is what its tileset says, or else scenery"}
                   : Choice{"By its layer", "It is whatever the layer that it is on is"};
    }
    if (meaning == Meaning::exported) {
        return {"As exported", "Exactly what it was in the project that this file came from"};
    }
    if (meaning == Meaning::scenery) {
        return {"Scenery", "The hero passes it by. An object is kept, with its fields"};
    }
    if (meaning == Meaning::slope) {
        return {"Slope", "Solid, in the shape of its art, or leaning on the wall beside it"};
    }
    return {label_of(name_of(meaning)), "It is this to the hero"};
}

void draw_pointed_at(ImportPanes& panes) {
    constexpr std::size_t most_targets = 8;
    constexpr std::size_t columns = 3;
    const Scope scope("Pointed at");
    heading("You pointed at");
    if (corner_button("Close", icon::close, {"Leave it as it is"})) {
        panes.targets.clear();
        return;
    }
    {
        const TightRows tight;
        for (std::size_t index = 0; index < std::min(panes.targets.size(), most_targets); ++index) {
            const IdScope id_scope({index});
            if (list_row(panes.targets[index].label, {"Say what this is"},
                         {.is_selected = index == panes.target})) {
                panes.target = index;
            }
        }
    }
    heading("It is");
    const Target& target = panes.targets[panes.target];
    Correction correction = target.correction;
    const std::vector<Meaning> meanings = meanings_for(*correction.kind, target.is_exported);
    const float width = std::floor((free_width() - 2 * px(theme::gap)) / columns);
    bool is_chosen = false;
    for (std::size_t index = 0; index < meanings.size(); ++index) {
        const Choice choice = choice_of(meanings[index], *correction.kind);
        if (index % columns != 0) {
            ImGui::SameLine(0, px(theme::gap));
        }
        if (button(choice.label, {choice.tip},
                   {.width = width, .is_on = meanings[index] == target.correction.meaning})) {
            correction.meaning = meanings[index];
            is_chosen = true;
        }
    }
    if (is_chosen) {
        panes.review.correct(correction);
        panes.targets.clear();
    }
    space(6);
}

void draw_subject(ImportPanes& panes, std::size_t index) {
    const Subject subject = panes.review.draft().subjects[index];
    const Guess& guess = subject.guess;
    const IdScope id_scope({index});
    const float control = px(112);
    const float confirm = guess.is_doubtful ? icons_width(1) + px(theme::gap) : 0;
    const std::string why = guess.reason.empty() ? "nothing says what it is" : guess.reason;
    const std::string count = std::to_string(subject.count);
    if (list_row(subject.name, {"Show where it is in the level"},
                 {.icon = icon::bullet,
                  .icon_color = mark_of_meaning(guess.meaning),
                  .detail = count,
                  .width = free_width() - control - confirm - px(theme::gap)})) {
        panes.targets = {target_of_subject(panes.review.draft(), panes.review.area_index(), index)};
        panes.target = 0;
        panes.are_targets_new = true;
    }
    const Scope scope(subject.name);
    if (guess.is_doubtful) {
        ImGui::SameLine(0, px(theme::gap));
        if (icon_button("Right", icon::passed, {"The guess is right"})) {
            panes.review.correct({subject.name, guess.meaning, subject.kind});
        }
    }
    ImGui::SameLine(0, px(theme::gap));
    const std::vector<Meaning> meanings = meanings_for(subject.kind, subject.is_exported);
    const std::vector<Choice> choices =
        choices_of(meanings, [&](Meaning meaning) { return choice_of(meaning, subject.kind); });
    int chosen = static_cast<int>(std::ranges::find(meanings, guess.meaning) - meanings.begin());
    const std::string tip = fmt::format("{}\nWhy: {}", subject.name, why);
    if (dropdown("Meaning", choices, chosen, {tip}, control)) {
        panes.review.correct({subject.name, meanings[chosen], subject.kind});
    }
}

} // namespace

void draw_import_guesses(ImportPanes& panes) {
    if (std::exchange(panes.are_targets_new, false)) {
        ImGui::SetScrollY(0);
    }
    if (!panes.targets.empty()) {
        draw_pointed_at(panes);
    } else {
        hint("Click anything in the level to say what it is.");
    }
    constexpr auto headings =
        names("Check these first", "IntGrid values", "Tile layers", "Kinds of tile", "Objects");
    const std::vector<Subject>& subjects = panes.review.draft().subjects;
    std::array<std::vector<std::size_t>, headings.size()> groups;
    for (std::size_t index = 0; index < subjects.size(); ++index) {
        if (const Subject& subject = subjects[index]; subject.count > 0) {
            groups[subject.guess.is_doubtful ? 0 : 1 + index_of(subject.kind)].push_back(index);
        }
    }
    // A doubt about something that acts is worse than one about scenery.
    std::stable_partition(groups[0].begin(), groups[0].end(), [&](std::size_t index) {
        return subjects[index].guess.meaning > Meaning::scenery;
    });
    for (std::size_t group = 0; group < groups.size(); ++group) {
        if (!groups[group].empty()) {
            heading(headings[group]);
        }
        for (const std::size_t index : groups[group]) {
            draw_subject(panes, index);
        }
    }
}

} // namespace ghostline

// What becomes of art that is dropped: the dialog that proposes slots for it, and the tray that
// keeps the rest at hand.
#include "base/text.h"
#include "sprites/sprites_page.h"
#include "tilesets/studio_panes.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

std::string first_problems(const FoundArt& art, std::size_t most) {
    const auto shown = static_cast<std::ptrdiff_t>(std::min(most, art.problems.size()));
    const std::size_t more = art.problems.size() - shown;
    return join({art.problems.begin(), art.problems.begin() + shown}, "\n") +
           (more > 0 ? fmt::format("\nAnd {} more.", more) : "");
}

class ProposalDialog {
public:
    ProposalDialog(const SpritesPage& page, SpriteProposal proposal)
        : page_(page), art_(page.state.art), proposal_(std::move(proposal)) {}

    bool operator()() {
        paragraph("These were matched by their names. Click any that is wrong to leave it out. "
                  "Everything else in the files stays at hand on the page.");
        choose_hero();
        choose_enemy_facing();
        const float height = std::min(px(440), 0.55F * ImGui::GetIO().DisplaySize.y);
        const float rows = std::ceil(static_cast<float>(proposal_.matches.size()) / columns);
        scrolling(
            "Matches", std::min(height, rows * (px(card_height) + ImGui::GetStyle().ItemSpacing.y)),
            [&] {
                const float width = std::floor(
                    (free_width() - (columns - 1) * ImGui::GetStyle().ItemSpacing.x) / columns);
                for (std::size_t index = 0; index < proposal_.matches.size(); ++index) {
                    if (index % columns != 0) {
                        ImGui::SameLine();
                    }
                    draw_match(proposal_.matches[index], width);
                }
            });
        if (!art_->problems.empty()) {
            hint(first_problems(*art_, 3), theme::caution);
        }
        std::vector<SpriteMatch> kept = proposal_.matches;
        std::erase_if(kept,
                      [&](const SpriteMatch& match) { return left_out_.contains(match.key); });
        const auto use = [page = page_, art = art_, kept] { use_and_follow(page, *art, kept); };
        return answer_buttons(page_.commands, {{"Cancel"},
                                               {"Replace " + counted(kept.size(), "sprite"),
                                                Emphasis::primary, use, !kept.empty()}});
    }

private:
    static constexpr int columns = 3;
    static constexpr float card_height = 46;

    void choose_hero() {
        const std::vector<Choice> choices =
            choices_of(proposal_.characters, [](const std::string& name) { return Choice{name}; });
        if (choices.size() > 1 &&
            dropdown("Hero", choices, hero_, {"Which of the characters is played"},
                     std::min(px(240), property("Hero")))) {
            proposal_ = propose_sprites(page_.project(), *art_, hero_);
        }
    }

    void choose_enemy_facing() {
        static const std::array<Choice, 2> ways{
            {{"Looking right", "They are mirrored when they go left"},
             {"Looking left", "They are mirrored when they go right"}}};
        const auto is_enemy = [](const SpriteMatch& match) {
            return is_enemy_slot(match.key.slot);
        };
        const auto first = std::ranges::find_if(proposal_.matches, is_enemy);
        if (first == proposal_.matches.end()) {
            return;
        }
        if (bool is_left = first->faces_left;
            segmented(ways, is_left, std::min(px(240), property("Enemies are drawn")))) {
            for (SpriteMatch& match : proposal_.matches) {
                match.faces_left = is_left && is_enemy(match);
            }
        }
    }

    void draw_match(const SpriteMatch& match, float width) {
        const FoundAnimation& animation = art_->animations[match.animation];
        const std::string name = slot_name(page_.project(), match.key);
        const bool is_kept = !left_out_.contains(match.key);
        ImGui::PushID(&match);
        if (blank_button(name, {is_kept ? "Click to leave it out" : "Click to use it"}, width,
                         false, px(card_height)) &&
            left_out_.erase(match.key) == 0) {
            left_out_.insert(match.key);
        }
        ImGui::PopID();
        const RectF card = item_rect();
        const int side = rounded(px(card_height - 6));
        if (ImGui::IsItemVisible()) {
            show_scene(clip_picture(art_->images, animation.clip, {side, side}),
                       card.origin() + Vec2{px(26), px(3)});
        }
        ink::centred_text({card.x + px(14), card.centre().y},
                          is_kept ? icon::passed : icon::waiting,
                          is_kept ? theme::good : theme::quiet);
        const RectF line{card.x + side + px(32), card.y + px(5), card.width - side - px(36),
                         px(18)};
        ink::fitted_text(line, name, is_kept ? theme::text : theme::quiet);
        ink::fitted_text(line.moved({0, px(18)}), animation.label(), theme::quiet, fonts().small);
    }

    SpritesPage page_;
    std::shared_ptr<const FoundArt> art_;
    SpriteProposal proposal_;
    int hero_ = 0;
    std::set<SlotKey> left_out_;
};

void draw_tray_swatches(const SpritesPage& page, const std::shared_ptr<const FoundArt>& art) {
    const std::string wanted = lowercase(trimmed(page.state.search));
    const SlotKey key = page.key();
    const float room = free_width();
    std::size_t shown = 0;
    for (std::size_t index = 0; index < art->animations.size(); ++index) {
        const FoundAnimation& animation = art->animations[index];
        const std::string path = join(animation.names, " / ");
        if (lowercase(path).find(wanted) == std::string::npos) {
            continue;
        }
        const IdScope scope({index});
        const float width = start_swatch(shown++, 104, room);
        if (swatch(animation.label(), {path}, false, width,
                   [&](Size size) { return clip_picture(art->images, animation.clip, size); })) {
            page.commands.later([page, art, match = SpriteMatch{key, index}] {
                use_and_follow(page, *art, {&match, 1});
            });
        }
    }
    if (shown == 0) {
        hint("No file or folder has that in its name.");
    }
}

} // namespace

void use_and_follow(const SpritesPage& page, const FoundArt& art,
                    std::span<const SpriteMatch> matches) {
    or_explain(page.commands, "That art could not be used", [&] {
        for (const auto& [path, original] : use_art(page.workspace, art, matches)) {
            follow_original(page.workspace, page.art_watcher, path, original);
        }
        page.state.awaits_art = false;
        if (matches.size() == 1) {
            page.choose(matches.front().key);
        }
    });
}

void offer_sprites(const SpritesPage& page, const Paths& dropped) {
    FoundArt found = find_art(dropped);
    if (found.animations.empty()) {
        tell(page.commands, "That art could not be used",
             found.problems.empty() ? dropped.front().string() +
                                          " holds no PNG, Aseprite file or font, and is no project."
                                    : first_problems(found, 8) + "\n\nNothing was changed.");
        return;
    }
    const bool is_aimed =
        page.navigator.page == Page::sprites && page.state.chosen && page.state.awaits_art;
    page.navigator.page = Page::sprites;
    page.state.art = std::make_shared<const FoundArt>(std::move(found));
    page.state.search.clear();
    const FoundArt& art = *page.state.art;
    SpriteProposal proposal{is_aimed ? matches_for_slot(art, *page.state.chosen)
                                     : std::vector<SpriteMatch>{}};
    if (proposal.matches.empty()) {
        proposal = propose_sprites(page.project(), art);
    }
    if (proposal.matches.size() > 1) {
        page.commands.dialogs.open(
            {"Use this art", 860, ProposalDialog(page, std::move(proposal))});
        return;
    }
    if (!art.problems.empty()) {
        page.commands.toasts.add(first_problems(art, 2));
    }
    if (proposal.matches.empty()) {
        page.commands.toasts.add(
            "No name says what it is for. Click a sprite on the left, and then your art below.");
    } else {
        use_and_follow(page, art, proposal.matches);
    }
}

void browse_for_sprites(const SpritesPage& page) {
    browse_for_several(
        page.commands, page.workspace,
        {.title = "Choose your art",
         .verb = "Open",
         .is_choice = is_art_file,
         .help = "A PNG, an Aseprite file or a font. With no name, Open takes this whole folder.",
         .takes_any_folder = true},
        [page](const Paths& paths) { offer_sprites(page, paths); });
}

void draw_art_tray(const SpritesPage& page) {
    const std::shared_ptr<const FoundArt> art = page.state.art;
    const bool has_room = free_width() >= px(560);
    heading(art && has_room ? fmt::format("Your art: click one to use it for {}",
                                          in_quotes(slot_name(page.project(), page.key())))
                            : "Your art");
    if (!art) {
        hint("Drop Aseprite files, strips, folders of frames or a whole pack on the window. They "
             "are matched to the sprites by "
             "their names, and all of them are listed here.");
        return;
    }
    align_right(px(170));
    text_field("Search", page.state.search, {"Part of the name of a file or a folder"}, px(170),
               "Search");
    scrolling("Animations", 0, [&] { draw_tray_swatches(page, art); });
}

} // namespace ghostline

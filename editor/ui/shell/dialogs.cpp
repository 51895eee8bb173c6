#include "shell/dialogs.h"

#include "base/error.h"
#include "shell/ui.h"
#include "widgets/fields.h"
#include "widgets/panes.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

bool was_pressed(const Ui& ui, std::string_view key) {
    return ui.input.press && ui.input.press->key.label == key && !ui.input.press->key.is_repeat &&
           !ui.input.was_typing_a_number;
}

float answer_width(const Answer& answer) {
    return std::max(px(84), button_width(answer.label) + px(6));
}

} // namespace

void Dialogs::draw(Ui& ui) {
    if (stack_.empty()) {
        return;
    }
    const std::shared_ptr<Dialog> dialog = stack_.back();
    const Scope scope(dialog->title);
    const bool is_new = std::exchange(shown_, dialog).lock() != dialog;
    if (is_new || !ImGui::IsPopupOpen("dialog")) {
        ImGui::OpenPopup("dialog");
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, 0.45F * screen.y}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(px(dialog->width), screen.x - px(20)), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(16)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ImGui::PushStyleColor(ImGuiCol_PopupBg, to_imgui(theme::pane));
    const bool is_visible = ImGui::BeginPopupModal(
        "dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(3);
    if (!is_visible) {
        return;
    }
    // The key that opened a dialog must not also answer it.
    if (is_new) {
        ui.input.press.reset();
    }
    title(dialog->title);
    space(2);
    if (!dialog->draw(ui) || was_pressed(ui, "Esc")) {
        ImGui::CloseCurrentPopup();
        std::erase(stack_, dialog);
    }
    ImGui::EndPopup();
}

bool answer_buttons(Ui& ui, const std::vector<Answer>& answers) {
    const float gap = px(8);
    float width = -gap;
    for (const Answer& answer : answers) {
        width += answer_width(answer) + gap;
    }
    space(8);
    ImGui::Dummy({0, 0});
    align_right(width);
    const Answer* chosen = nullptr;
    for (const Answer& answer : answers) {
        const Disabled disabled(!answer.is_enabled);
        const bool is_default = answer.emphasis == Emphasis::primary;
        if (&answer != &answers.front()) {
            ImGui::SameLine(0, gap);
        }
        if (button(answer.label, {answer.label, is_default ? "Enter" : ""},
                   {.emphasis = answer.emphasis, .width = answer_width(answer)}) ||
            (is_default && answer.is_enabled && was_pressed(ui, "Enter"))) {
            chosen = &answer;
        }
    }
    if (chosen != nullptr && chosen->then) {
        ui.deferred.push_back(chosen->then);
    }
    return chosen == nullptr;
}

Dialog question(std::string title, std::string words, std::vector<Answer> answers) {
    return {std::move(title), 480,
            [words = std::move(words), answers = std::move(answers)](Ui& ui) {
                const float room = 0.55F * ImGui::GetIO().DisplaySize.y;
                const float height = ImGui::CalcTextSize(words.data(), words.data() + words.size(),
                                                         false, ImGui::GetContentRegionAvail().x)
                                         .y;
                if (height > room) {
                    scrolling("words", room, [&] { paragraph(words); });
                } else {
                    paragraph(words);
                }
                return answer_buttons(ui, answers);
            }};
}

Dialog message(std::string title, std::string words) {
    return question(std::move(title), std::move(words), {{"OK", Emphasis::primary}});
}

Dialog prompt(std::string title, std::string initial, std::string verb,
              std::function<void(Ui&, const std::string&)> then) {
    return {std::move(title), 380,
            [typed = std::move(initial), verb = std::move(verb),
             then = std::move(then)](Ui& ui) mutable {
                if (ImGui::IsWindowAppearing()) {
                    ImGui::SetKeyboardFocusHere();
                }
                text_field("Name", typed, {"Type a name"}, -FLT_MIN);
                return answer_buttons(ui, {{"Cancel"},
                                           {verb, Emphasis::primary,
                                            [then, typed](Ui& later) { then(later, typed); }}});
            }};
}

bool or_explain(Ui& ui, std::string title, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        ui.dialogs.open(message(std::move(title), error.what()));
        return false;
    }
}

} // namespace ghostline

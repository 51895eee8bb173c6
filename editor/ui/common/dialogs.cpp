#include "common/dialogs.h"

#include "base/error.h"
#include "common/commands.h"
#include "widgets/fields.h"
#include "widgets/imgui_version.h"
#include "widgets/panes.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

bool was_pressed(std::string_view key) {
    return frame_input().press && frame_input().press->key.label == key &&
           !frame_input().press->key.is_repeat && !frame_input().was_typing_a_number;
}

float answer_width(const Answer& answer) {
    return std::max(px(84), button_width(answer.label) + px(6));
}

} // namespace

void Dialogs::draw() {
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
    // A little above the middle, unless that would cut off its top.
    const float middle = std::clamp(height_ / 2 + px(8), 0.45F * screen.y, 0.5F * screen.y);
    ImGui::SetNextWindowPos({screen.x / 2, middle}, ImGuiCond_Always, {0.5F, 0.5F});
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
        frame_input().press.reset();
    }
    // Esc closes a list that has dropped down, before it closes the dialog.
    if (was_pressed("Esc") && close_popups()) {
        frame_input().press.reset();
    }
    height_ = ImGui::GetWindowHeight();
    title(dialog->title);
    space(2);
    if (!dialog->draw() || was_pressed("Esc")) {
        ImGui::CloseCurrentPopup();
        std::erase(stack_, dialog);
    }
    ImGui::EndPopup();
}

bool answer_buttons(Commands& commands, const std::vector<Answer>& answers) {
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
            (is_default && answer.is_enabled && was_pressed("Enter"))) {
            chosen = &answer;
        }
    }
    if (chosen != nullptr && chosen->then) {
        commands.later(chosen->then);
    }
    return chosen == nullptr;
}

void ask(Commands& commands, std::string title, std::string words, std::vector<Answer> answers) {
    auto draw = [&commands, words = std::move(words), answers = std::move(answers)] {
        const float room = 0.55F * ImGui::GetIO().DisplaySize.y;
        const float height =
            ImGui::CalcTextSize(words.data(), words.data() + words.size(), false, free_width()).y;
        if (height > room) {
            scrolling("words", room, [&] { paragraph(words); });
        } else {
            paragraph(words);
        }
        return answer_buttons(commands, answers);
    };
    commands.dialogs.open({std::move(title), 480, std::move(draw)});
}

void tell(Commands& commands, std::string title, std::string words) {
    ask(commands, std::move(title), std::move(words), {{"OK", Emphasis::primary}});
}

void prompt(Commands& commands, std::string title, std::string initial, std::string verb,
            std::function<void(const std::string&)> then) {
    auto draw = [&commands, typed = std::move(initial), verb = std::move(verb),
                 then = std::move(then)]() mutable {
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        text_field("Name", typed, {"Type a name"}, -FLT_MIN);
        return answer_buttons(commands,
                              {{"Cancel"}, {verb, Emphasis::primary, [=] { then(typed); }}});
    };
    commands.dialogs.open({std::move(title), 380, std::move(draw)});
}

bool or_explain(Commands& commands, std::string title, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        tell(commands, std::move(title), error.what());
        return false;
    }
}

} // namespace ghostline

// Modal dialogs, one in front of another.
#pragma once

#include "widgets/buttons.h"

#include <functional>
#include <memory>

namespace ghostline {

struct Ui;

struct Dialog {
    std::string title;
    /// Unscaled.
    float width = 440;
    /// Draws the contents, and returns false once the dialog is done. Esc closes it too.
    std::function<bool(Ui&)> draw;
};

class Dialogs {
public:
    void open(Dialog dialog) { stack_.push_back(std::make_shared<Dialog>(std::move(dialog))); }
    void close_all() { stack_.clear(); }
    bool is_open() const { return !stack_.empty(); }

    /// Draws the one in front.
    void draw(Ui& ui);

private:
    std::vector<std::shared_ptr<Dialog>> stack_;
    std::weak_ptr<Dialog> shown_;
};

struct Answer {
    std::string label;
    Emphasis emphasis = Emphasis::normal;
    std::function<void(Ui&)> then;
    bool is_enabled = true;
};

/// A line of buttons at the right. Enter chooses the primary one. Returns false once one has been
/// chosen, as `Dialog::draw` does; its `then` runs after the frame.
bool answer_buttons(Ui& ui, const std::vector<Answer>& answers);

Dialog question(std::string title, std::string words, std::vector<Answer> answers);
Dialog message(std::string title, std::string words);

/// Asks for one line of text.
Dialog prompt(std::string title, std::string initial, std::string verb,
              std::function<void(Ui&, const std::string&)> then);

/// Runs `work`. If it throws an Error, shows that under `title` and returns false.
bool or_explain(Ui& ui, std::string title, const std::function<void()>& work);

} // namespace ghostline

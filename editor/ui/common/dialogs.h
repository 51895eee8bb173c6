// Modal dialogs, one in front of another: questions, prompts and the file browser.
#pragma once

#include "base/files.h"
#include "widgets/buttons.h"

#include <filesystem>
#include <functional>
#include <memory>

namespace ghostline {

struct Commands;
class Workspace;

struct Dialog {
    std::string title;
    /// Unscaled.
    float width = 440;
    /// Draws the contents, and returns false once the dialog is done. Esc closes it too.
    std::function<bool()> draw;
    /// For one that has work in the background: whether it may change with no event.
    std::function<bool()> is_busy;
};

class Dialogs {
public:
    void open(Dialog dialog) { stack_.push_back(std::make_shared<Dialog>(std::move(dialog))); }
    void close_all() { stack_.clear(); }
    bool is_open() const { return !stack_.empty(); }
    bool is_busy() const { return is_open() && stack_.back()->is_busy && stack_.back()->is_busy(); }

    /// Draws the one in front.
    void draw();

private:
    std::vector<std::shared_ptr<Dialog>> stack_;
    std::weak_ptr<Dialog> shown_;
    /// Of that one, in the last frame.
    float height_ = 0;
};

struct Answer {
    std::string label;
    Emphasis emphasis = Emphasis::normal;
    std::function<void()> then;
    bool is_enabled = true;
};

/// A line of buttons at the right. Enter chooses the primary one. Returns false once one has been
/// chosen, as `Dialog::draw` does; its `then` runs after the frame.
bool answer_buttons(Commands& commands, const std::vector<Answer>& answers);

void ask(Commands& commands, std::string title, std::string words, std::vector<Answer> answers);
void tell(Commands& commands, std::string title, std::string words);

/// Asks for one line of text.
void prompt(Commands& commands, std::string title, std::string initial, std::string verb,
            std::function<void(const std::string&)> then);

/// Runs `work`. If it throws an Error, shows that under `title` and returns false.
bool or_explain(Commands& commands, std::string title, const std::function<void()>& work);

struct BrowserRequest {
    std::string title;
    std::string verb;
    /// For saving: the name to start with. Without one, the browser opens what exists.
    std::optional<std::string> new_name;
    /// Which files, and which folders, are answers rather than places to go through.
    std::function<bool(const std::filesystem::path&)> is_choice;
    /// A line of help under the list.
    std::string help;
    /// For saving: a folder with files in it is an answer too.
    bool takes_full_folders = false;
    /// For opening: any folder is an answer too, though a click on one still goes into it.
    bool takes_any_folder = false;
};

/// A dialog of the system's, which starts in `folder`. Empty if it is cancelled. Where any
/// folder would do, several files may be chosen instead.
using ChoosePath = std::function<Paths(const BrowserRequest&, const std::filesystem::path& folder)>;

/// For such a dialog, where the user has picked a folder to save in: that one if it is empty or may
/// be updated, and else a new one inside it.
std::filesystem::path folder_to_write(const BrowserRequest& request,
                                      const std::filesystem::path& picked);

using PathChosen = std::function<void(const std::filesystem::path&)>;

/// It starts beside the project, or at home if that has never been saved.
void browse(Commands& commands, const Workspace& workspace, BrowserRequest request,
            PathChosen then);

/// The same, for a caller that can use several.
void browse_for_several(Commands& commands, const Workspace& workspace, BrowserRequest request,
                        std::function<void(const Paths&)> then);

} // namespace ghostline

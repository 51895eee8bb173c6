// The dialog for choosing a file or a folder.
#include "base/files.h"
#include "base/text.h"
#include "common/commands.h"
#include "document/workspace.h"
#include "export/lasting_names.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/panes.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

namespace fs = std::filesystem;

class FileBrowser {
public:
    FileBrowser(Commands& commands, BrowserRequest request, PathChosen then, const fs::path& folder)
        : commands_(commands), then_(std::move(then)), request_(std::move(request)),
          name_(request_.new_name.value_or("")) {
        enter(folder);
    }

    bool operator()() {
        draw_places();
        const bool opened = draw_list();
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        text_field("Name", name_, {"A name in this folder, or a whole path"}, -FLT_MIN,
                   "Name or path");

        const fs::path path = chosen_path();
        const bool is_place = is_place_to_enter(path);
        const std::string obstacle = is_place ? "" : obstacle_to(path);
        hint(obstacle.empty() ? request_.help : obstacle,
             obstacle.empty() ? theme::quiet : theme::caution);
        if (is_place && frame_input().press && frame_input().press->key.label == "Enter") {
            name_.clear();
            enter(path);
            return true;
        }
        const auto accept = [then = then_, path] { then(path); };
        const bool is_valid =
            !is_place && obstacle.empty() && (!name_.empty() || !request_.new_name);
        if (opened && is_valid) {
            commands_.later(accept);
            return false;
        }
        return answer_buttons(commands_,
                              {{"Cancel"}, {request_.verb, Emphasis::primary, accept, is_valid}});
    }

private:
    struct Entry {
        std::string name;
        bool is_folder = false;
        bool is_choice = false;
    };

    void enter(const fs::path& folder) {
        std::error_code error;
        folder_ = normal_folder(folder);
        entries_.clear();
        for (const FolderEntry& found : entries_of(folder_, &error)) {
            const Entry entry{found.path.filename().string(), found.is_folder,
                              request_.is_choice(found.path)};
            if (!entry.name.starts_with('.') && (entry.is_folder || entry.is_choice)) {
                entries_.push_back(entry);
            }
        }
        failure_ = error ? "This folder cannot be read: " + error.message() : "";
        std::ranges::sort(entries_, {}, [](const Entry& entry) {
            return std::pair(!entry.is_folder, lowercase(entry.name));
        });
    }

    bool draw_entry(const Entry& entry) const {
        const std::string_view folder_icon = entry.is_choice ? icon::project : icon::folder;
        return list_row(entry.name, {entry.is_choice ? "Choose this" : "Go into this folder"},
                        {.icon = entry.is_folder ? folder_icon : icon::file,
                         .icon_color = entry.is_choice ? theme::accent : theme::quiet,
                         .detail = !entry.is_folder || !entry.is_choice ? ""
                                   : request_.takes_full_folders        ? "Export"
                                                                        : "Project",
                         .is_selected = entry.name == name_});
    }

    fs::path chosen_path() const {
        const std::string_view name = trimmed(name_);
        if (name == "~" || name.starts_with("~/")) {
            return commands_.home / name.substr(std::min<std::size_t>(2, name.size()));
        }
        return name.empty() ? folder_ : folder_ / name;
    }

    bool is_place_to_enter(const fs::path& path) const {
        return !request_.new_name && !request_.takes_any_folder && is_folder(path) &&
               !request_.is_choice(path);
    }

    std::string obstacle_to(const fs::path& path) const {
        std::error_code ignored;
        if (!request_.new_name) {
            return path_exists(path) ? "" : "There is nothing of that name here.";
        }
        const bool is_taken =
            (has_files(path) && !request_.takes_full_folders) || fs::is_regular_file(path, ignored);
        return is_taken && !name_.empty() ? "That name is taken here. Choose another." : "";
    }

    void draw_places() {
        if (icon_button("Up", icon::parent, {"Go to the folder that holds this one"})) {
            enter(folder_.parent_path());
        }
        ImGui::SameLine();
        if (icon_button("Home", icon::home, {"Go to your home folder"})) {
            enter(commands_.home);
        }
        // The last few folders of the path, each a way back to itself.
        std::vector<fs::path> crumbs;
        float room = free_width() - icons_width(2);
        for (fs::path path = folder_; crumbs.empty() || path != crumbs.back();
             path = path.parent_path()) {
            room -= button_width(crumb_name(path));
            if (room < 0 && !crumbs.empty()) {
                break;
            }
            crumbs.push_back(path);
        }
        for (auto crumb = crumbs.rbegin(); crumb != crumbs.rend(); ++crumb) {
            ImGui::SameLine(0, 0);
            ImGui::PushID(&*crumb);
            if (button(
                    crumb_name(*crumb), {"Go to this folder"},
                    {.emphasis = *crumb == crumbs.front() ? Emphasis::normal : Emphasis::flat})) {
                enter(*crumb);
            }
            ImGui::PopID();
        }
    }

    static std::string crumb_name(const fs::path& path) {
        return (path.has_filename() ? path.filename() : path).string();
    }

    /// True if a choice was double-clicked.
    bool draw_list() {
        const Vec2 corner = next_corner();
        const float height = std::min(px(300), 0.45F * ImGui::GetIO().DisplaySize.y);
        ink::fill({corner.x, corner.y, free_width(), height}, theme::canvas, px(theme::rounding));
        std::optional<Entry> clicked;
        bool opened = false;
        scrolling("entries", height, [&] {
            const TightRows tight;
            for (const Entry& entry : entries_) {
                clicked = draw_entry(entry) ? entry : clicked;
                opened = opened || (entry.name == name_ && ImGui::IsItemHovered() &&
                                    ImGui::IsMouseDoubleClicked(0));
            }
            if (entries_.empty()) {
                const Vec2 middle = corner + from_imgui(ImGui::GetWindowSize()) / 2.0;
                ink::centred_text(middle,
                                  failure_.empty() ? "Nothing to show in this folder" : failure_,
                                  theme::quiet);
            }
        });
        if (clicked && clicked->is_choice) {
            name_ = clicked->name;
        } else if (clicked) {
            name_ = request_.new_name ? name_ : "";
            enter(folder_ / clicked->name);
        }
        return opened;
    }

    Commands& commands_;
    PathChosen then_;
    BrowserRequest request_;
    fs::path folder_;
    std::vector<Entry> entries_;
    std::string failure_;
    std::string name_;
};

} // namespace

fs::path folder_to_write(const BrowserRequest& request, const fs::path& picked) {
    const auto can_take = [&](const fs::path& folder) {
        return !is_file(folder) &&
               (!has_files(folder) || (request.takes_full_folders && request.is_choice(folder)));
    };
    const auto is_taken = [&](const std::string& name) { return !can_take(picked / name); };
    return can_take(picked)
               ? picked
               : picked / free_name(file_stem(*request.new_name, "project"), "-", is_taken);
}

void browse(Commands& commands, const Workspace& workspace, BrowserRequest request,
            PathChosen then) {
    browse_for_several(commands, workspace, std::move(request),
                       [then = std::move(then)](const Paths& paths) { then(paths.front()); });
}

void browse_for_several(Commands& commands, const Workspace& workspace, BrowserRequest request,
                        std::function<void(const Paths&)> then) {
    const ProjectFolder* project = workspace.folder();
    const fs::path folder = project != nullptr ? project->path() / ".." : commands.home;
    if (commands.choose_path) {
        commands.later([&commands, request = std::move(request), then = std::move(then), folder] {
            if (const Paths paths = commands.choose_path(request, normal_folder(folder));
                !paths.empty()) {
                then(paths);
            }
        });
        return;
    }
    std::string name = request.title;
    const auto take_one = [then = std::move(then)](const fs::path& path) { then({path}); };
    commands.dialogs.open(
        {std::move(name), 620, FileBrowser(commands, std::move(request), take_one, folder)});
}

} // namespace ghostline

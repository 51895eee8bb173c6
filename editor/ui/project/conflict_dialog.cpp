// The dialog for unsaved edits that overlap with a change on disk. It shows each place.

#include "base/text.h"
#include "project/project_pages.h"
#include "tools/viewport.h"
#include "view/area_picture.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::size_t most_conflict_rows = 100;
constexpr std::size_t rows_without_scrolling = 4;

void draw_version(Painter& painter, std::string_view caption, const Project& project,
                  const Conflict& conflict, const View& view) {
    ImGui::BeginGroup();
    text(caption, theme::quiet, fonts().small);
    ImGui::Dummy(to_imgui(to_real(to_point(view.size))));
    const RectF frame = item_rect();
    ImGui::EndGroup();
    const Shared<Area>* area = find_area(project, conflict.area);
    ink::fill(frame, theme::canvas);
    if (area == nullptr) {
        ink::centred_text(frame.centre(), "Deleted", theme::quiet);
        return;
    }
    DrawList list(view);
    draw_area(list, painter, project, **area, {});
    show_scene(std::move(list), frame.origin());
    if (conflict.pixels) {
        const RectF pixels = to_real(*conflict.pixels);
        const RectF mark =
            RectF::between(view.to_output(pixels.origin()), view.to_output(pixels.end()));
        ink::outline(mark.moved(frame.origin()).grown(px(2)), theme::caution, px(2), px(2));
    }
}

class ConflictDialog {
public:
    ConflictDialog(const Workspace& workspace, const DiskConflict& conflict,
                   std::vector<Answer> answers)
        : conflicts_(conflict.conflicts), answers_(std::move(answers)) {
        const auto outcome = [&](bool prefers_mine) {
            return merge(workspace.saved_project(), workspace.project(), conflict.theirs.project,
                         prefers_mine)
                .project;
        };
        with_theirs_ = outcome(false);
        with_mine_ = outcome(true);
    }

    bool draw(Commands& commands, Painter& painter) {
        paragraph(
            fmt::format("It overlaps with your unsaved edits in {}. Everything else is merged.",
                        counted(conflicts_.size(), "place")));
        space(4);
        if (conflicts_.size() > rows_without_scrolling) {
            scrolling("conflicts", px(130), [&] { draw_rows(); });
        } else {
            draw_rows();
        }
        draw_outcomes(painter, conflicts_[shown_]);
        hint("Either way, undo leads back to the other version.");
        return answer_buttons(commands, answers_);
    }

private:
    void draw_rows() {
        for (std::size_t index = 0; index < std::min(conflicts_.size(), most_conflict_rows);
             ++index) {
            const IdScope id_scope({index});
            if (wrapped_row(conflicts_[index].text, {"Show this place"}, icon::warning,
                            index == shown_ ? theme::caution : theme::quiet)) {
                shown_ = index;
            }
        }
        if (conflicts_.size() > most_conflict_rows) {
            hint(fmt::format("And {} more.", conflicts_.size() - most_conflict_rows));
        }
    }

    void draw_outcomes(Painter& painter, const Conflict& conflict) const {
        const Shared<Area>* own = find_area(with_mine_, conflict.area);
        const Shared<Area>* area = own != nullptr ? own : find_area(with_theirs_, conflict.area);
        if (area == nullptr) {
            return;
        }
        const Size size{rounded(half_of(free_width())),
                        rounded(std::min(px(170), 0.2F * ImGui::GetIO().DisplaySize.y))};
        const int cell = cell_size(**area);
        const View view =
            view_around(to_real(conflict.pixels.value_or((*area)->bounds).grown(cell)), size,
                        std::max(1.0, 32.0 * ui_scale() / cell));
        space(4);
        draw_version(painter, "With the disk's", with_theirs_, conflict, view);
        ImGui::SameLine();
        draw_version(painter, "With yours", with_mine_, conflict, view);
    }

    std::vector<Conflict> conflicts_;
    std::vector<Answer> answers_;
    Project with_theirs_;
    Project with_mine_;
    std::size_t shown_ = 0;
};

} // namespace

void ask_about_conflict(Workspace& workspace, Commands& commands, Painter& painter,
                        const DiskConflict& conflict, const std::function<void()>& next) {
    const auto keep = [&](bool mine) {
        return [&workspace, theirs = conflict.theirs, next, mine] {
            workspace.merge_from_disk(theirs, mine);
            if (next) {
                next();
            }
        };
    };
    ConflictDialog dialog(workspace, conflict,
                          {{"Take the disk's", Emphasis::normal, keep(false)},
                           {"Keep mine", Emphasis::normal, keep(true)}});
    commands.dialogs.open({"The project changed on disk", 620,
                           [&, dialog]() mutable { return dialog.draw(commands, painter); }});
}

} // namespace ghostline

// Bringing in a Tiled or LDtk file, with its guesses shown for correction.

#include "base/error.h"
#include "common/thumbnails.h"
#include "dispatch/import.h"
#include "image/compositor.h"
#include "import/collision_picture.h"
#include "import/finish.h"
#include "import/guesses.h"
#include "import/scaling.h"
#include "project/project_pages.h"
#include "view/area_picture.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

Color mark_of_meaning(Meaning meaning) {
    return is_entity(meaning) || meaning == Meaning::exported ? theme::accent
                                                              : mark_of(collision_of(meaning));
}

/// Clear for scenery, and for a shape, which is marked with the terrain.
Color mark_of_entity(const Entity& entity) {
    if (const auto* platform = std::get_if<Platform>(&entity.kind)) {
        return mark_of(platform->surface == Solidity::solid ? Collision::solid
                                                            : Collision::one_way);
    }
    if (is_one_of<Killzone>(entity)) {
        return mark_of(Collision::deadly);
    }
    return is_one_of<Custom, FreeShape>(entity) ? Color{} : theme::accent;
}

Choice choice_of(Meaning meaning, SubjectKind kind) {
    if (meaning == Meaning::deferred) {
        return {kind == SubjectKind::layer ? "As its tiles say" : "As its layer says"};
    }
    if (meaning == Meaning::exported) {
        return {"As exported", "Exactly what it was in the project that this file came from"};
    }
    if (meaning == Meaning::scenery && kind == SubjectKind::objects) {
        return {"Custom entity", "Kept with its fields. The hero passes it by"};
    }
    return {label_of(name_of(meaning))};
}

/// The area with what collides marked over it.
void draw_marked(DrawList& list, const Project& project, const Area& area) {
    Painter painter;
    draw_area(list, painter, project, area, {});
    list.fill(to_real(area.bounds), black.faded(0.25));
    const Picture terrain =
        std::make_shared<const Image>(collision_picture(project, area, list.view()));
    list.add(terrain, {terrain->bounds(), terrain->bounds(), {}, white.faded(0.5)});
    for (const Entity& entity : *area.entities) {
        const Color mark = mark_of_entity(acted_by(project, entity).value_or(entity));
        list.fill(to_real(bounds_of(entity)), mark.faded(0.5));
    }
}

class ImportDialog {
public:
    explicit ImportDialog(Draft draft) : draft_(std::move(draft)) {}

    bool draw(Commands& commands, const std::function<void(const OpenedProject&)>& open) {
        refresh();
        hint("Check what each thing is to the hero. The file itself is never changed.");
        space(4);
        const float height = std::min(px(470), ImGui::GetIO().DisplaySize.y - px(190));
        const float half = std::floor(free_width() / 2 - px(8));
        column("Guesses", {half, height}, [&] { draw_subjects(); });
        ImGui::SameLine(0, px(16));
        column("Result", {half, height}, [&] { draw_result(0.55F * height); });
        const auto accept = [result = result_, files = draft_.files_read, open] {
            open({.project = result->project, .imported_files = files});
        };
        return answer_buttons(
            commands, {{"Cancel"}, {"Import", Emphasis::primary, accept, result_ != nullptr}});
    }

private:
    static void column(const char* name, ImVec2 size, const std::function<void()>& contents) {
        const Scope scope(name);
        ImGui::BeginChild(name, size);
        contents();
        ImGui::EndChild();
    }

    void refresh() {
        if (!std::exchange(is_stale_, false)) {
            return;
        }
        preview_ = {};
        try {
            result_ = std::make_shared<LoadedProject>(finish_import(draft_, scales_tuning_));
        } catch (const Error& error) {
            result_ = nullptr;
            failure_ = error.what();
        }
    }

    void draw_subjects() {
        constexpr auto headings =
            names("IntGrid values", "Tile layers", "Kinds of tile", "Objects");
        bool has_any = false;
        for (const SubjectKind kind : values_of<SubjectKind>()) {
            bool has_heading = false;
            for (std::size_t index = 0; index < draft_.subjects.size(); ++index) {
                Subject& subject = draft_.subjects[index];
                if (subject.kind != kind || subject.count == 0) {
                    continue;
                }
                if (!std::exchange(has_heading, true)) {
                    heading(headings[static_cast<int>(kind)]);
                }
                const IdScope id_scope({index});
                draw_subject(subject);
                has_any = true;
            }
        }
        if (!has_any) {
            hint("There is nothing in this file to guess at.");
        }
    }

    void draw_subject(Subject& subject) {
        const float control = px(140);
        const RectF room = reserve(free_width() - control - px(8));
        const std::string count = std::to_string(subject.count);
        const double count_width = ink::measure(count, fonts().small).x;
        ink::disc({room.x + px(5), room.centre().y}, px(4), mark_of_meaning(subject.guess.meaning));
        ink::fitted_text({room.x + px(16), room.y, room.width - px(24) - count_width, room.height},
                         subject.name, theme::text);
        ink::fitted_text({room.right() - count_width, room.y, count_width + 1, room.height}, count,
                         theme::quiet, fonts().small);
        ImGui::SameLine(0, px(8));
        const std::vector<Meaning> meanings = meanings_for(subject);
        std::vector<Choice> choices =
            choices_of(meanings, [&](Meaning meaning) { return choice_of(meaning, subject.kind); });
        int chosen =
            static_cast<int>(std::ranges::find(meanings, subject.guess.meaning) - meanings.begin());
        const std::string tip = fmt::format("{}\nWhy: {}", subject.name,
                                            subject.guess.reason.empty() ? "nothing says what it is"
                                                                         : subject.guess.reason);
        if (dropdown(subject.name, choices, chosen, {tip}, control)) {
            subject.guess = {meanings[chosen], "you said so"};
            is_stale_ = true;
        }
    }

    void draw_result(float picture_height) {
        if (!result_) {
            paragraph(failure_, theme::danger);
            return;
        }
        const Project& project = result_->project;
        if (project.areas.size() > 1) {
            std::vector<Choice> areas = choices_of(
                project.areas, [](const Shared<Area>& area) { return Choice{area->name}; });
            preview_ = dropdown("Area", areas, area_, {"The area to look at. All are imported"})
                           ? Thumbnail{}
                           : preview_;
        }
        draw_preview(project, *project.areas[area_], picture_height);
        if (draft_.tile_size != usual_tile_size && !draft_.is_tuned) {
            is_stale_ |= checkbox(
                fmt::format("Scale the movement to {} px tiles", draft_.tile_size), scales_tuning_,
                {"The hero is then as many tiles tall, and jumps as many, as with 16 px"});
        }
        heading(result_->warnings.empty() ? "Everything is carried over" : "Notes");
        for (const std::string& warning : result_->warnings) {
            hint(warning + ".");
        }
    }

    void draw_preview(const Project& project, const Area& area, float height) {
        const RectF room = reserve(free_width(), height);
        const Size size{rounded(room.width), rounded(room.height)};
        if (preview_.view.size != size) {
            const double zoom =
                std::min(room.width / area.bounds.width, room.height / area.bounds.height);
            DrawList list({to_real(area.bounds).centre() - room.extent() / (2 * zoom), zoom, size});
            list.fill(list.view().visible(), theme::canvas);
            draw_marked(list, project, area);
            preview_ = {std::make_shared<const Image>(composite(list)), list.view()};
        }
        show_thumbnail(preview_, room.origin());
    }

    Draft draft_;
    bool scales_tuning_ = true;
    bool is_stale_ = true;
    /// Null if the choices cannot be carried out, and then the failure says why.
    std::shared_ptr<const LoadedProject> result_;
    std::string failure_;
    int area_ = 0;
    Thumbnail preview_;
};

} // namespace

void offer_import(Commands& commands, const std::filesystem::path& file,
                  const std::function<void(const OpenedProject&)>& accept) {
    or_explain(commands, "That could not be imported", [&] {
        auto draw = [&commands, dialog = ImportDialog(read_foreign(file)), accept]() mutable {
            return dialog.draw(commands, accept);
        };
        commands.dialogs.open({"Import " + file.filename().string(), 980, std::move(draw)});
    });
}

} // namespace ghostline

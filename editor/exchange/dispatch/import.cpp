#include "dispatch/import.h"

#include "base/files.h"
#include "base/text.h"
#include "formats/collections.h"
#include "formats/record_json.h"
#include "import/finish.h"
#include "import/guesses.h"
#include "ldtk/project.h"
#include "tiled/document.h"
#include "tiled/map.h"
#include "tscn/game.h"
#include "tscn/game_folder.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline {

bool is_foreign_file(const std::filesystem::path& path) {
    constexpr auto extensions =
        names(".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj", ".world", ".ldtk", ".ldtkl");
    if (tscn::is_godot_file(path)) {
        return !is_project_folder(path);
    }
    return path.filename() != manifest_name && !is_folder(path) &&
           std::ranges::count(extensions, lowercase(path.extension().string())) > 0;
}

std::filesystem::path source_named(const std::filesystem::path& path) {
    return is_file(path / tscn::project_file) ? path / tscn::project_file : path;
}

Draft read_foreign(const std::filesystem::path& path) {
    if (tscn::is_godot_file(path)) {
        Draft draft = start_draft(path.stem().string());
        tscn::read_game(source_named(path), draft);
        settle_guesses(draft);
        return draft;
    }
    const Json json = tiled::read_document(path);
    Draft draft = start_draft(path.stem().string());
    draft.files_read = {path};
    within(path.string(), [&] {
        const JsonPlace file(json);
        if (json.contains("layerInstances")) {
            throw Error("this is one level of an LDtk project; import the project's .ldtk file");
        }
        if (json.contains("format") && !json.contains("tilewidth")) {
            throw Error("this is part of a Ghostline project; open the project's folder");
        }
        if (json.contains("defs") || lowercase(path.extension().string()) == ".ldtk") {
            ldtk::read_project(file, path, draft);
        } else {
            tiled::read_file_into(draft, file, path);
        }
    });
    settle_guesses(draft);
    return draft;
}

Import::Import(const std::filesystem::path& source)
    : draft_(read_foreign(source)), link_{.source = source_named(source),
                                          .missing = draft_.files_missing} {
    const std::filesystem::path file = link_file_of(link_.source);
    draft_.files_read.push_back(file);
    if (path_exists(file)) {
        link_.text = link_.text_on_disk = read_file(file);
        within(file.string(), [&] { read_link_file(); });
    }
}

void Import::read_link_file() {
    const Json json = parse_json(link_.text);
    const JsonPlace file(json);
    checked_version(file);
    if (const std::optional<JsonPlace> choices = file.find(import_key)) {
        read_record(*choices, choices_);
    }
    for (const Correction& correction : choices_.corrections) {
        try {
            correct_guess(draft_, correction);
        } catch (const Error&) {
            draft_.notes.add(
                fmt::format("{} is no longer in the source, so its correction does nothing",
                            in_quotes(correction.name)));
        }
    }
}

void Import::note_choices() {
    Json json = link_.text.empty() ? Json{{"format", format_version}} : parse_json(link_.text);
    json[std::string(import_key)] = write_value(choices_);
    link_.text = format_json_file(json);
    import_warnings_.reset();
    result_.reset();
}

void Import::scale_tuning(bool scales) {
    choices_.scales_tuning = scales;
    note_choices();
}

void Import::correct(Correction correction, const std::string& area) {
    correction = spelled_out(draft_, std::move(correction), area);
    correct_guess(draft_, correction);
    std::erase_if(choices_.corrections, [&](const Correction& earlier) {
        return earlier.name == correction.name && earlier.kind == correction.kind;
    });
    choices_.corrections.push_back(correction);
    note_choices();
    if (correction.meaning == Meaning::spawn) {
        restore_ends<Spawn>(correction);
    } else if (correction.meaning == Meaning::exit) {
        restore_ends<Exit>(correction);
    }
}

template <class Kind>
void Import::restore_ends(const Correction& correction) {
    const auto is_meant = [&](const DraftObject& object) {
        const Subject& subject = draft_.subjects[object.subject];
        return subject.guess.is_said && lowercase(subject.name) == lowercase(correction.name);
    };
    adjust([&](Project& project) {
        for (std::size_t index = 0; index < draft_.areas.size(); ++index) {
            if (std::ranges::any_of(draft_.areas[index].objects, is_meant)) {
                Area& area = project.areas[index].edit();
                std::erase_if(area.entities.edit(), is_one_of<Kind>);
                std::ranges::copy_if(*link_.as_imported.areas[index]->entities,
                                     std::back_inserter(area.entities.edit()), is_one_of<Kind>);
                std::ranges::sort(area.entities.edit(), {}, &Entity::id);
            }
        }
    });
}

void Import::adjust(const std::function<void(Project&)>& change) {
    Project edited = result().project;
    change(edited);
    link_ = with_edits(link_, edited);
    result_.reset();
}

const OpenedProject& Import::result() {
    if (!import_warnings_) {
        LoadedProject loaded = within(
            link_.source.string(), [&] { return finish_import(draft_, choices_.scales_tuning); });
        link_.as_imported = std::move(loaded.project);
        import_warnings_ = std::move(loaded.warnings);
    }
    if (!result_) {
        std::vector<std::string> warnings = *import_warnings_;
        Project project = linked_project(link_, warnings);
        note_missing_ends(project, warnings);
        result_ = {std::move(project), std::move(warnings), std::nullopt, draft_.files_read, link_};
    }
    return *result_;
}

void Import::save_link() {
    adjust([](Project&) {});
    write_link_file(link_);
}

OpenedProject open_or_import(const std::filesystem::path& path) {
    return is_foreign_file(path) ? Import(path).result() : open_project(path);
}

} // namespace ghostline

// Opens Tiled, LDtk and Godot files, as well as everything that formats/open.h does.
#pragma once

#include "formats/open.h"
#include "import/corrections.h"

namespace ghostline {

/// Goes by the name alone. The folder of a Godot game is one too.
bool is_foreign_file(const std::filesystem::path& path);

/// For a Godot game's folder, its project.godot.
std::filesystem::path source_named(const std::filesystem::path& path);

/// Reads a foreign file and those that it names. Nothing is written, and nothing is run.
Draft read_foreign(const std::filesystem::path& path);

/// A foreign file with what its link file says of it, and whatever the user adds to that.
class Import {
public:
    /// A correction in the link file that no longer names anything becomes a warning.
    explicit Import(const std::filesystem::path& source);

    const Draft& draft() const { return draft_; }
    bool has_link_file() const { return !link_.text_on_disk.empty(); }
    bool scales_tuning() const { return choices_.scales_tuning; }

    // Each throws an Error, and changes nothing, if it cannot be done.
    void scale_tuning(bool scales);
    /// `area` is the one in which to look for an id.
    void correct(Correction correction, const std::string& area = {});
    /// For what a link file can hold.
    void adjust(const std::function<void(Project&)>& change);

    /// With its link.
    const OpenedProject& result();
    void save_link();

private:
    struct Choices {
        bool scales_tuning = false;
        std::vector<Correction> corrections;

        bool operator==(const Choices&) const = default;
        static constexpr auto fields() {
            return FieldTable{field(&Choices::scales_tuning, "scale_tuning"),
                              field(&Choices::corrections, "corrections")};
        }
    };

    void read_link_file();
    void note_choices();
    /// What is pointed out as the spawn or the exit takes the place of one that was placed.
    template <class Kind>
    void restore_ends(const Correction& correction);

    Draft draft_;
    Choices choices_;
    SourceLink link_;
    /// Those of `link_.as_imported`. Empty while that is out of date.
    std::optional<std::vector<std::string>> import_warnings_;
    std::optional<OpenedProject> result_;
};

/// A foreign file is opened as its link file says or, with none, with its guesses as they are.
OpenedProject open_or_import(const std::filesystem::path& path);

} // namespace ghostline

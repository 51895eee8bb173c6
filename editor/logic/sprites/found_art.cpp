#include "sprites/found_art.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "dispatch/import.h"
#include "formats/project_files.h"
#include "import/words.h"
#include "sprites/art_words.h"
#include "sprites/frame_size.h"
#include "storage/art_watcher.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

namespace fs = std::filesystem;

/// Enough for any pack, and a limit to the wait if a home folder is dropped by mistake.
constexpr std::size_t most_art_files = 5000;
constexpr int most_entries_looked_at = 100'000;
constexpr std::int64_t most_found_pixels = std::int64_t{256} << 20;
/// More numbered files than this are a set of tiles, and no animation.
constexpr std::size_t most_numbered_frames = 64;
constexpr int most_rows = 32;

struct ArtSource {
    fs::path file;
    std::vector<std::string> folders;
};

void list_folder(const fs::path& folder, std::vector<ArtSource>& sources,
                 std::vector<std::string>& problems) {
    int looked_at = 0;
    bool is_cut_short = false;
    const auto visit = [&](const FolderEntry& entry) {
        const std::string name = entry.path.filename().string();
        is_cut_short = ++looked_at > most_entries_looked_at || sources.size() >= most_art_files;
        if (is_cut_short || name.starts_with('.') || name == "__MACOSX") {
            return false;
        }
        if (is_art_file(entry.path) && is_file(entry.path)) {
            ArtSource& source = sources.emplace_back(ArtSource{entry.path});
            for (const fs::path& part :
                 entry.path.parent_path().lexically_relative(folder.parent_path())) {
                source.folders.push_back(part.string());
            }
        }
        return !entry.is_link;
    };
    std::error_code error;
    walk_folder(folder, visit, &error);
    if (is_cut_short) {
        problems.push_back(fmt::format("{}: it holds too many files, so only {} were read",
                                       folder.string(), sources.size()));
    } else if (error) {
        problems.push_back(fmt::format("{}: {}", folder.string(), error.message()));
    }
}

/// `run_03` is "run" and 3, and `Walk (2)` is "Walk" and 2. With no number it is -1.
std::pair<std::string, int> stem_and_number(const fs::path& file) {
    const std::string stem = file.stem().string();
    const std::size_t end = stem.find_last_not_of(')') + 1;
    const std::size_t start = stem.substr(0, end).find_last_not_of("0123456789") + 1;
    const std::optional<int> number =
        parse_number<int>(std::string_view(stem).substr(start, end - start));
    const bool ends_a_size =
        start > 1 && stem[start - 1] == 'x' && stem[start - 2] >= '0' && stem[start - 2] <= '9';
    if (!number || ends_a_size) {
        return {stem, -1};
    }
    const std::string before = stem.substr(0, start);
    return {before.substr(0, before.find_last_not_of(" _-.(") + 1), *number};
}

/// The frames of a row that show anything, from the first of them. Empty for a blank row.
std::pair<int, int> filled_columns(const Image& image, Size cell, int row) {
    const int columns = image.size().width / cell.width;
    const auto is_blank = [&](int column) {
        return visible_part(image, rect_at({column * cell.width, row * cell.height}, cell)).empty();
    };
    int first = 0;
    while (first < columns && is_blank(first)) {
        ++first;
    }
    int end = first;
    while (end < columns && !is_blank(end)) {
        ++end;
    }
    return {first, end};
}

/// A grid in a file called `Run` is one animation, which runs on from row to row.
bool names_one_animation(const std::string& file) {
    const ArtName name(file);
    return name.says("explosion blast coin") ||
           std::ranges::any_of(pose_words(),
                               [&](const PoseWords& pose) { return name.says(pose.words); });
}

class ArtFinder {
public:
    FoundArt art;

    /// Files of one folder whose names differ only in a number, in its order.
    void add_family(const std::vector<ArtSource>& family) {
        std::vector<ArtSource> readable;
        std::ranges::copy_if(family, std::back_inserter(readable),
                             [&](const ArtSource& source) { return read(source.file); });
        if (!are_frames(readable)) {
            std::ranges::for_each(readable, [&](const ArtSource& source) { add_file(source); });
            return;
        }
        FoundAnimation animation{readable.front().folders};
        if (const std::string stem = stem_and_number(readable.front().file).first; !stem.empty()) {
            animation.names.push_back(stem);
        }
        for (const ArtSource& source : readable) {
            animation.clip.images.push_back({source.file.string()});
        }
        add(std::move(animation));
    }

private:
    const ImageFile& file_of(const ArtSource& source) const {
        return *art.images.at({source.file.string()});
    }

    bool read(const fs::path& path) try {
        if (pixels_ > most_found_pixels) {
            throw Error(path.string(), "left out, as those before it come to 256 megapixels");
        }
        ImageFile file = decode_image_file(path.string(), read_file(path), art.problems);
        const Size size = file.picture()->size();
        pixels_ += std::int64_t{size.width} * size.height * std::ssize(file.frames);
        art.images.insert_or_assign({path.string()}, std::move(file));
        return true;
    } catch (const Error& error) {
        art.problems.emplace_back(error.what());
        return false;
    }

    /// `attack1` and `attack2` may each be a strip, and `tile_1` and `tile_2` have nothing in
    /// common.
    bool are_frames(const std::vector<ArtSource>& family) const {
        if (family.size() < 2 || family.size() > most_numbered_frames ||
            lowercase(stem_and_number(family.front().file).first) == "tile") {
            return false;
        }
        const Size first = file_of(family.front()).picture()->size();
        std::size_t strips = 0;
        for (const ArtSource& source : family) {
            const ImageFile& file = file_of(source);
            const Size size = file.picture()->size();
            if (file.is_font || file.frames.size() > 1 ||
                4 * std::abs(size.width - first.width) > first.width ||
                4 * std::abs(size.height - first.height) > first.height) {
                return false;
            }
            const FrameSize frame = guess_frame_size(*file.picture(), source.file.stem().string());
            strips +=
                frame.size.width < size.width && size.width >= 2 * size.height && !frame.is_doubtful
                    ? 1
                    : 0;
        }
        return strips < family.size();
    }

    void add(FoundAnimation animation) {
        const ProjectPath& path = animation.clip.images.front();
        const Rect frame = animation.clip.frame;
        const Size size = frame.empty() ? art.images.at(path)->picture()->size() : frame.size();
        if (std::max(size.width, size.height) > limits::sprite_pixels) {
            art.problems.push_back(fmt::format(
                "{}: a frame of {} x {} px is too large for a sprite, which may be {} px a side",
                path.path, size.width, size.height, limits::sprite_pixels));
        } else {
            art.animations.push_back(std::move(animation));
        }
    }

    void add_file(const ArtSource& source) {
        const ImageFile& file = file_of(source);
        FoundAnimation whole{source.folders, {.images = {{source.file.string()}}}};
        whole.names.push_back(source.file.stem().string());
        if (file.frames.size() == 1 && !file.is_font) {
            return add_sheet(*file.picture(), std::move(whole));
        }
        for (const FrameTag& tag : file.tags) {
            FoundAnimation tagged = whole;
            tagged.names.push_back(tag.name);
            tagged.clip.tag = tag.name;
            tagged.clip.plays_once = tag.plays_once;
            add(std::move(tagged));
        }
        if (file.tags.empty()) {
            add(std::move(whole));
        }
    }

    void add_sheet(const Image& image, FoundAnimation whole) {
        const std::string name = whole.names.back();
        const auto [cell, is_doubtful] = guess_frame_size(image, name);
        const int rows = image.size().height / cell.height;
        whole.clip.frame = cell != image.size() ? rect_at({}, cell) : Rect{};
        whole.has_doubtful_frames = is_doubtful;
        if (rows > most_rows || mentions(name, font_words) || mentions(name, scenery_words)) {
            whole.clip.frames = 1;
            return add(std::move(whole));
        }
        if (rows == 1 || cell.width == image.size().width) {
            whole.clip.frames = rows > 1 ? rows : 0;
            return add(std::move(whole));
        }
        if (names_one_animation(name)) {
            const int full_rows = (rows - 1) * (image.size().width / cell.width);
            whole.clip.frames = std::min(full_rows + filled_columns(image, cell, rows - 1).second,
                                         limits::clip_frames);
            return add(std::move(whole));
        }
        for (int row = 0; row < rows; ++row) {
            if (const auto [first, end] = filled_columns(image, cell, row); first < end) {
                FoundAnimation part = whole;
                part.row = row + 1;
                part.clip.frame = rect_at({first * cell.width, row * cell.height}, cell);
                part.clip.frames = std::min(end - first, limits::clip_frames);
                add(std::move(part));
            }
        }
    }

    std::int64_t pixels_ = 0;
};

bool has_tags(const fs::path& file) try {
    std::vector<std::string> warnings;
    return lowercase(file.extension().string()) != ".png" &&
           !decode_image_file(file.string(), read_file(file), warnings).tags.empty();
} catch (const Error&) {
    return false;
}

} // namespace

std::string FoundAnimation::label() const {
    const auto shown = static_cast<std::ptrdiff_t>(std::min<std::size_t>(names.size(), 2));
    const std::string last = join({names.end() - shown, names.end()}, " / ");
    return row > 0 ? fmt::format("{} / row {}", names.back(), row) : last;
}

bool is_art_file(const fs::path& path) {
    const std::string extension = lowercase(path.extension().string());
    return is_sheet_file(path) || extension == ".ttf" || extension == ".otf";
}

bool is_for_sprites(const Paths& dropped) {
    const fs::path& first = dropped.front();
    if (is_folder(first)) {
        return !is_project_folder(first) && !is_foreign_file(first);
    }
    return is_art_file(first) && (dropped.size() > 1 || !is_sheet_file(first) || has_tags(first));
}

FoundArt find_art(const Paths& dropped) {
    ArtFinder finder;
    std::vector<ArtSource> sources;
    for (const fs::path& path : dropped) {
        if (is_folder(path)) {
            list_folder(normal_folder(path), sources, finder.art.problems);
        } else if (is_art_file(path)) {
            const fs::path folder = normal_folder(path / "..");
            sources.push_back({folder / path.filename(), {folder.filename().string()}});
        } else {
            finder.art.problems.push_back(path.string() +
                                          ": not a PNG, an Aseprite file or a font");
        }
    }
    std::ranges::sort(sources, {}, [](const ArtSource& source) {
        return std::pair(stem_and_number(source.file).second, source.file.string());
    });
    std::map<std::tuple<std::string, std::string, bool>, std::vector<ArtSource>> families;
    for (ArtSource& source : sources) {
        const auto [stem, number] = stem_and_number(source.file);
        const std::string name =
            number < 0 ? source.file.filename().string() : stem + source.file.extension().string();
        families[{source.file.parent_path().string(), name, number >= 0}].push_back(
            std::move(source));
    }
    for (const auto& [key, family] : families) {
        finder.add_family(family);
    }
    std::vector<FoundAnimation>& found = finder.art.animations;
    std::stable_partition(found.begin(), found.end(), [](const FoundAnimation& each) {
        return !mentions(each.label(), scenery_words);
    });
    return std::move(finder.art);
}

} // namespace ghostline

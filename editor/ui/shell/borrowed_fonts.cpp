#include "shell/borrowed_fonts.h"

#include "base/files.h"

namespace ghostline {
namespace {

bool has_outlines(std::string_view font_file) {
    return font_file.ends_with(".ttf") || font_file.ends_with(".otf") ||
           font_file.ends_with(".ttc");
}

} // namespace

bool BorrowedFonts::borrow(const std::set<char32_t>& letters, const Host& host,
                           WidgetContext& widgets) {
    // The fonts' texture has room for only so many.
    constexpr std::size_t most_letters = 3000;
    bool has_new = false;
    for (const char32_t letter : letters) {
        if (letter <= '~' || letter > std::numeric_limits<ImWchar>::max() || !host.font_file_for ||
            letters_seen_.size() == most_letters || !letters_seen_.insert(letter).second) {
            continue;
        }
        const auto [place, is_new] = font_files_.try_emplace(letter >> 8);
        if (is_new) {
            place->second = host.font_file_for(letter).value_or("").string();
        }
        if (has_outlines(place->second) && is_file(place->second)) {
            auto& ranges = widgets.borrowed_fonts.try_emplace(place->second, 1, 0).first->second;
            ranges.insert(ranges.begin(), 2, static_cast<ImWchar>(letter));
            has_new = true;
        }
    }
    return has_new;
}

} // namespace ghostline

#include "sprites/frame_size.h"

#include "base/text.h"

#include <numeric>
#include <span>

namespace ghostline {
namespace {

constexpr int smallest_frame = 4;
constexpr std::string_view digits = "0123456789";

std::optional<int> number_from(std::string_view text) {
    return parse_number<int>(text.substr(0, text.find_first_not_of(digits)), 1);
}

std::optional<Size> size_in_name(const std::string& name, Size image) {
    for (std::size_t at = name.find('x', 1); at != std::string::npos; at = name.find('x', at + 1)) {
        const std::string_view before = trimmed(std::string_view(name).substr(0, at));
        const std::optional<int> width =
            number_from(before.substr(before.find_last_not_of(digits) + 1));
        const std::optional<int> height =
            number_from(trimmed(std::string_view(name).substr(at + 1)));
        if (width && height && std::min(*width, *height) >= smallest_frame &&
            image.width % *width == 0 && image.height % *height == 0) {
            return Size{*width, *height};
        }
    }
    // GameMaker's way.
    constexpr std::string_view strip = "strip";
    const std::size_t at = name.rfind(strip);
    const std::optional<int> count =
        at != std::string::npos ? number_from(std::string_view(name).substr(at + strip.size()))
                                : std::nullopt;
    return count && image.width % *count == 0
               ? std::optional(Size{image.width / *count, image.height})
               : std::nullopt;
}

/// An image seen along one axis.
struct InkProfile {
    /// The pixels that show in each line.
    std::vector<int> ink;
    /// Those of them whose neighbour in the line before shows too.
    std::vector<int> joins;
};

InkProfile ink_profile(const Image& image, bool is_across) {
    const auto length =
        static_cast<std::size_t>(is_across ? image.size().width : image.size().height);
    InkProfile profile{std::vector<int>(length), std::vector<int>(length)};
    const int width = image.size().width;
    for (int y = 0; y < image.size().height; ++y) {
        const Color* row = image.row(y);
        for (int x = 0; x < width; ++x) {
            const int line = is_across ? x : y;
            if (row[x].alpha > 0) {
                ++profile.ink[line];
                profile.joins[line] +=
                    line > 0 && row[x - (is_across ? 1 : width)].alpha > 0 ? 1 : 0;
            }
        }
    }
    return profile;
}

/// Whether cuts at that pitch go between sprites, and leave something in each frame. The last few
/// may be blank.
bool parts_cleanly(const InkProfile& profile, int pitch) {
    constexpr double most_cut = 0.12;
    const int count = static_cast<int>(profile.ink.size()) / pitch;
    int filled = 0;
    double cut = 0;
    for (int frame = 0; frame < count; ++frame) {
        const auto first = static_cast<std::size_t>(frame) * pitch;
        if (std::ranges::max(std::span(profile.ink).subspan(first, pitch)) > 0 &&
            filled++ != frame) {
            return false;
        }
        cut += profile.joins[first];
    }
    const auto inked_lines = std::ranges::count_if(profile.ink, [](int ink) { return ink > 0; });
    const double total = std::accumulate(profile.ink.begin(), profile.ink.end(), 0.0);
    return filled >= 2 && 2 * filled > count &&
           cut <= most_cut * (filled - 1) * total / static_cast<double>(inked_lines);
}

/// The smallest that parts it cleanly, or else its whole length.
int frame_pitch(const InkProfile& profile, int least) {
    const auto length = static_cast<int>(profile.ink.size());
    for (int pitch = std::max(smallest_frame, least); 2 * pitch <= length; ++pitch) {
        if (length % pitch == 0 && parts_cleanly(profile, pitch)) {
            return pitch;
        }
    }
    return length;
}

} // namespace

FrameSize guess_frame_size(const Image& image, std::string_view name) {
    const Size whole = image.size();
    if (const std::optional<Size> named = size_in_name(lowercase(name), whole)) {
        return {*named};
    }
    const int width = frame_pitch(ink_profile(image, true), 0);
    // A sprite with a shadow or a halo has gaps of its own, which must not be taken for rows.
    const int height =
        width == whole.height ? whole.height : frame_pitch(ink_profile(image, false), width / 2);
    // A pair of spikes has a gap too, but a strip is wider than it is tall.
    if (4 * width < height || (height == whole.height && whole.width <= whole.height)) {
        return {whole};
    }
    if (width == whole.width && whole.width > whole.height && whole.width % whole.height == 0 &&
        whole.height >= 2 * smallest_frame) {
        return {{whole.height, whole.height}, true};
    }
    return {{width, height}};
}

} // namespace ghostline

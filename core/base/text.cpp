#include "base/text.h"

#include "base/error.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace ghostline {
namespace {

constexpr std::string_view blanks = " \t\r\n";

std::string_view without_trailing_blanks(std::string_view text) {
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

} // namespace

std::vector<std::string_view> split_lines(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
        throw Error("this is not UTF-8 text (it may be UTF-16 or binary); save it as UTF-8");
    }
    if (utf8::starts_with_bom(text.begin(), text.end())) {
        text.remove_prefix(std::size(utf8::bom));
    }
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(without_trailing_blanks(text.substr(0, end)));
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return lines;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const std::size_t end = text.find_first_of(separators, start);
        parts.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    return fmt::to_string(fmt::join(parts, separator));
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return without_trailing_blanks(text);
}

std::string replaced(std::string_view text, char from, char to) {
    std::string result(text);
    std::ranges::replace(result, from, to);
    return result;
}

std::string lowercase(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::string capitalised(std::string text) {
    if (!text.empty()) {
        text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
    }
    return text;
}

std::u32string code_points(std::string_view text) {
    return utf8::utf8to32(utf8::replace_invalid(text));
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    const std::string shown = utf8::replace_invalid(text.substr(0, longest));
    return fmt::format("{:?}", text.size() > longest ? shown + "…" : shown);
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string free_name(const std::string& stem, std::string_view joint,
                      const std::function<bool(const std::string&)>& is_taken) {
    std::string name = stem;
    for (int number = 2; is_taken(name); ++number) {
        name = fmt::format("{}{}{}", stem, joint, number);
    }
    return name;
}

} // namespace ghostline

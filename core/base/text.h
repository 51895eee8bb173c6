// Small helpers for the text that people type. All text is UTF-8.
#pragma once

#include <charconv>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ghostline {

/// The lines of a text file, without a byte order mark, line endings or trailing blanks.
std::vector<std::string_view> split_lines(std::string_view text);

/// The parts of `text` between any of the `separators`, leaving out empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string_view trimmed(std::string_view text);

std::string replaced(std::string_view text, char from, char to);

/// Lowers ASCII letters only.
std::string lowercase(std::string_view text);

/// With its first letter raised, if that is ASCII.
std::string capitalised(std::string text);

/// Bytes that are not UTF-8 become the replacement character.
std::u32string code_points(std::string_view text);

/// `text` in quotes, shortened and with control characters escaped, to show in a message.
std::string in_quotes(std::string_view text);

/// "1 coin", "2 coins".
std::string counted(std::size_t count, std::string_view noun);

/// `stem`, or else the first of "stem 2", "stem 3" and so on that is not taken, if `joint` is " ".
std::string free_name(const std::string& stem, std::string_view joint,
                      const std::function<bool(const std::string&)>& is_taken);

/// Empty unless the whole of `text` is a decimal number from `min` to `max`.
template <class Number>
std::optional<Number> parse_number(std::string_view text,
                                   Number min = std::numeric_limits<Number>::lowest(),
                                   Number max = std::numeric_limits<Number>::max()) {
    Number number{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    const bool is_valid = error == std::errc{} && stop == end && number >= min && number <= max;
    return is_valid ? std::optional(number) : std::nullopt;
}

} // namespace ghostline

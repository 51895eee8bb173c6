#include "formats/inputs_text.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "model/limits.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Text pasted from a web page or a chat has spaces that look no different from plain ones.
std::string with_plain_spaces(std::string_view line) {
    static constexpr std::array<std::string_view, 17> lookalikes{
        "\u00a0", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007",
        "\u2008", "\u2009", "\u200a", "\u200b", "\u202f", "\u205f", "\u3000", "\ufeff"};
    std::string plain;
    while (!line.empty()) {
        const auto space = std::ranges::find_if(
            lookalikes, [&](std::string_view each) { return line.starts_with(each); });
        plain += space != lookalikes.end() ? ' ' : line.front();
        line.remove_prefix(space != lookalikes.end() ? space->size() : 1);
    }
    return plain;
}

} // namespace

void append_inputs_line(std::string_view line, int most_ticks, PackedInputs& inputs) {
    const std::string plain = with_plain_spaces(line.substr(0, line.find('#')));
    const std::vector<std::string_view> words = split(plain, " \t");
    if (words.empty()) {
        return;
    }
    const std::string_view digits = words.front();
    if (digits.find_first_not_of("0123456789") != std::string_view::npos) {
        throw Error(fmt::format("expected a whole number of ticks, found {}", in_quotes(digits)));
    }
    const auto count = parse_number<int>(digits, 0, most_ticks - inputs.ticks());
    if (!count) {
        throw Error(fmt::format("longer than the limit of {} ticks", most_ticks));
    }
    Input input;
    for (const std::string_view word : std::span(words).subspan(1)) {
        input.set(parse_name<Button>(lowercase(word)));
    }
    inputs.add({input, *count});
}

Inputs parse_inputs(std::string_view text) {
    PackedInputs inputs;
    int number = 0;
    for (const std::string_view line : split_lines(text)) {
        within(fmt::format("line {}", ++number),
               [&] { append_inputs_line(line, limits::input_ticks, inputs); });
    }
    return inputs.unpacked();
}

Inputs read_inputs(const std::filesystem::path& file) {
    const std::string text = read_file(file);
    return within(file.string(), [&] { return parse_inputs(text); });
}

std::vector<std::string> inputs_lines(const PackedInputs& inputs) {
    std::vector<std::string> lines;
    for (const auto& [input, ticks] : inputs.holds()) {
        std::vector<std::string> words = names_in(input);
        words.insert(words.begin(), std::to_string(ticks));
        lines.push_back(join(words, " "));
    }
    return lines;
}

std::string format_inputs(const Inputs& inputs) {
    return inputs.empty() ? "" : join(inputs_lines(inputs), "\n") + "\n";
}

} // namespace ghostline

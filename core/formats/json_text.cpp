#include "formats/json_text.h"

#include "base/error.h"
#include "base/text.h"
#include "model/entity.h"
#include "schema/names.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline {
namespace {

constexpr std::size_t longest_inline = 140;
constexpr int deepest_nesting = 64;

std::string dump(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// It looks at every byte, with no branch, so that the compiler can take many at a time.
bool needs_no_escape(std::string_view text) {
    constexpr std::size_t block = 16;
    std::array<unsigned char, block> found{};
    const auto look = [&](std::size_t lane, unsigned char byte) {
        found[lane] |= (byte < ' ' ? 1 : 0) | (byte > '~' ? 1 : 0) | (byte == '"' ? 1 : 0) |
                       (byte == '\\' ? 1 : 0);
    };
    for (; text.size() >= block; text.remove_prefix(block)) {
        for (std::size_t lane = 0; lane < block; ++lane) {
            look(lane, text[lane]);
        }
    }
    for (const char byte : text) {
        look(0, byte);
    }
    return found == decltype(found){};
}

/// Of its text, to reserve room so that a large file is not copied as it grows.
std::size_t rough_length(const Json& json) {
    constexpr std::size_t punctuation = 16;
    std::size_t length = punctuation;
    if (json.is_string()) {
        length += json.get_ref<const std::string&>().size();
    } else if (json.is_structured()) {
        for (const Json& item : json) {
            length += rough_length(item);
        }
    }
    return length;
}

bool is_list_of_lines(const Json& json) {
    return json.is_array() && !json.empty() &&
           (json.front().is_string() || json.front().is_object());
}

bool fits_on_a_line(const Json& json) {
    return !json.is_structured() ||
           (!is_list_of_lines(json) && std::all_of(json.begin(), json.end(), fits_on_a_line));
}

/// With no indent, writes all on one line.
void write(const Json& json, std::optional<std::size_t> indent, std::string& text,
           bool may_take_one_line = true) {
    // Rows of cells are most of a project's bytes, and never need escaping.
    if (const auto* words = json.get_ptr<const std::string*>();
        words != nullptr && needs_no_escape(*words)) {
        text.append(1, '"').append(*words).append(1, '"');
        return;
    }
    if (!json.is_structured() || json.empty()) {
        text += dump(json);
        return;
    }
    if (indent && may_take_one_line && fits_on_a_line(json)) {
        const std::size_t start = text.size();
        write(json, std::nullopt, text);
        if (text.size() - start <= longest_inline) {
            return;
        }
        text.resize(start);
    }
    const std::optional<std::size_t> inner = indent ? std::optional(*indent + 2) : std::nullopt;
    text += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin()) {
            text += inner ? "," : ", ";
        }
        if (inner) {
            text.append(1, '\n').append(*inner, ' ');
        }
        if (json.is_object()) {
            text += dump(item.key()) + ": ";
        }
        write(*item, inner, text);
    }
    if (indent) {
        text.append(1, '\n').append(*indent, ' ');
    }
    text += json.is_array() ? ']' : '}';
}

std::string whole_text(const Json& json, bool may_take_one_line) {
    std::string text;
    text.reserve(2 * rough_length(json));
    write(json, 0, text, may_take_one_line);
    text += '\n';
    return text;
}

/// The library reads a letter at a time, and rows of cells are most of a project's bytes. So this
/// leaps over what is between the quotes of a plain string that has a line to itself, and leaves
/// that in `row`.
class RowSkipper {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    RowSkipper(std::string_view text, std::string_view& row) : rest_(text), row_(&row) {}

    char operator*() const { return rest_.front(); }
    bool operator==(const RowSkipper& other) const { return rest_.size() == other.rest_.size(); }

    RowSkipper& operator++() {
        const char letter = rest_.front();
        rest_.remove_prefix(1);
        if (letter == '"' && is_in_indent_) {
            skip_row();
        }
        is_in_indent_ = letter == '\n' || (is_in_indent_ && letter == ' ');
        return *this;
    }

private:
    void skip_row() {
        const std::string_view row = rest_.substr(0, rest_.find('"'));
        const std::string_view after = rest_.substr(row.size());
        if (after.starts_with("\",\n") && needs_no_escape(row)) {
            *row_ = row;
            rest_ = after;
        }
    }

    std::string_view rest_;
    std::string_view* row_;
    bool is_in_indent_ = false;
};

/// Builds the value as the library would, but stops at what it lets through: nesting that would
/// overflow the stack later, a repeated key, of which it would drop one value, and more than a
/// level can hold.
class StrictBuilder : public nlohmann::detail::json_sax_dom_parser<Json> {
public:
    using json_sax_dom_parser::json_sax_dom_parser;

    bool start_object(std::size_t size) {
        if (!levels_.empty() && levels_.back().lists_entities) {
            check_entity_count(++levels_.back().items);
        }
        return descend({}) && json_sax_dom_parser::start_object(size);
    }
    bool start_array(std::size_t size) {
        const bool lists_entities =
            !levels_.empty() && !levels_.back().keys.empty() &&
            std::ranges::count(entity_lists, levels_.back().keys.back()) > 0;
        return descend({.lists_entities = lists_entities}) &&
               json_sax_dom_parser::start_array(size);
    }
    bool end_object() { return ascend() && json_sax_dom_parser::end_object(); }
    bool end_array() { return ascend() && json_sax_dom_parser::end_array(); }

    /// What a `RowSkipper` has left out of the string in hand.
    std::string_view row;

    bool string(std::string& text) {
        return json_sax_dom_parser::string(text.append(std::exchange(row, {})));
    }

    bool key(std::string& name) {
        std::vector<std::string>& seen = levels_.back().keys;
        if (std::ranges::find(seen, name) != seen.end()) {
            throw Error(fmt::format("the key {} appears twice in one object", in_quotes(name)));
        }
        if (seen.size() == most_keys) {
            throw Error(fmt::format("an object has more than the limit of {} keys", most_keys));
        }
        seen.push_back(name);
        return json_sax_dom_parser::key(name);
    }

private:
    static constexpr std::size_t most_keys = 10'000;

    /// In our files, Tiled's and LDtk's.
    static constexpr auto entity_lists = names("entities", "objects", "entityInstances");

    struct Level {
        std::vector<std::string> keys;
        bool lists_entities = false;
        int items = 0;
    };

    bool descend(Level level) {
        if (levels_.size() == deepest_nesting) {
            throw Error(fmt::format("nested deeper than the limit of {} levels", deepest_nesting));
        }
        levels_.push_back(std::move(level));
        return true;
    }
    bool ascend() {
        levels_.pop_back();
        return true;
    }

    std::vector<Level> levels_;
};

/// Counted without parsing, so that a file of too many is refused before any is built.
void check_amount(std::string_view text) {
    constexpr std::size_t most_values = 17'000'000;
    constexpr std::size_t most_containers = 4'000'000;
    std::size_t values = 0;
    std::size_t containers = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            do {
                at = std::min(text.find('"', at + 1), text.size());
            } while (at < text.size() && (at - text.find_last_not_of('\\', at - 1)) % 2 == 0);
        } else if (text[at] == ',' && ++values > most_values) {
            throw Error(fmt::format("more than the limit of {} values in one file", most_values));
        } else if ((text[at] == '{' || text[at] == '[') && ++containers > most_containers) {
            throw Error(fmt::format("more than the limit of {} lists and objects in one file",
                                    most_containers));
        }
    }
}

/// A merge that stopped half way is the usual reason for a project file not to parse.
void reject_merge_markers(std::string_view text) {
    int number = 0;
    for (const std::string_view line : split_lines(text)) {
        ++number;
        if (line.starts_with("<<<<<<<")) {
            throw Error(fmt::format("line {}", number), "an unresolved merge conflict");
        }
    }
}

/// The library's message, without its error code or the whole of a long token.
std::string describe(const Json::exception& error) {
    std::string_view message = error.what();
    message.remove_prefix(message.find("] ") + 2);
    if (constexpr std::string_view opening = "parse error at "; message.starts_with(opening)) {
        message.remove_prefix(opening.size());
    }
    return std::string(message.substr(0, message.find("; last read")));
}

} // namespace

Json parse_json(std::string_view text) {
    check_amount(text);
    try {
        Json json;
        StrictBuilder builder(json);
        Json::sax_parse(RowSkipper(text, builder.row), RowSkipper({}, builder.row), &builder);
        return json;
    } catch (const Json::exception& error) {
        reject_merge_markers(text);
        throw Error(describe(error));
    }
}

std::string format_json(const Json& json) {
    return whole_text(json, true);
}

std::string format_json_file(const Json& json) {
    return whole_text(json, false);
}

} // namespace ghostline

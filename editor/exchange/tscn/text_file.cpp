#include "tscn/text_file.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/core.h>

namespace ghostline::tscn {
namespace {

const Value no_value;

class SectionParser {
public:
    explicit SectionParser(std::string_view text) : text_(text) {
        constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
        at_ = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    }

    std::vector<Section> sections() {
        std::vector<Section> found(1);
        while (peek() != '\0') {
            if (take('[')) {
                found.push_back({.tag = std::string(word())});
                while (!take(']')) {
                    assignment(found.back().heading);
                }
            } else {
                assignment(found.back().fields);
            }
        }
        if (at_ < text_.size()) {
            fail("expected text, as Godot saves it");
        }
        return found;
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        const std::string_view rest = text_.substr(std::min(at_, text_.size()));
        throw Error(fmt::format("line {}", 1 + std::ranges::count(text_.substr(0, at_), '\n')),
                    rest.starts_with("<<<<<<<") ? "this is an unresolved merge conflict"
                    : rest.empty()              ? "the file is cut short"
                                                : cause);
    }

    /// The next character that is no blank and no comment, or 0 at the end.
    char peek() {
        while (at_ < text_.size()) {
            if (text_[at_] == ';') {
                at_ = std::min(text_.find('\n', at_), text_.size());
            } else if (std::isspace(static_cast<unsigned char>(text_[at_])) != 0) {
                ++at_;
            } else {
                return text_[at_];
            }
        }
        return '\0';
    }

    bool take(char wanted) {
        const bool is_there = peek() == wanted;
        at_ += is_there ? 1 : 0;
        return is_there;
    }

    std::string_view word() {
        peek();
        const std::size_t end =
            std::min(text_.find_first_of(" \t\r\n,:=()[]{}\"", at_), text_.size());
        if (end == at_) {
            fail("expected a name or a value");
        }
        const std::string_view found = text_.substr(at_, end - at_);
        at_ = end;
        return found;
    }

    void assignment(Fields& fields) {
        std::string key;
        if (peek() == '"') {
            key = string();
        } else {
            const std::size_t end = std::min(text_.find_first_of("=\n", at_), text_.size());
            if (text_.substr(at_).starts_with("<<<<<<<")) {
                fail("");
            }
            key = trimmed(text_.substr(at_, end - at_));
            at_ = end;
        }
        if (at_ < text_.size() && text_[at_] == '\n') {
            fail("expected a name, `=` and a value");
        }
        if (!take('=')) {
            fail("expected `=`");
        }
        fields.insert_or_assign(std::move(key), value(0));
    }

    std::string string() {
        std::string text;
        for (++at_; at_ < text_.size() && text_[at_] != '"'; ++at_) {
            const bool is_escape = text_[at_] == '\\' && at_ + 1 < text_.size();
            const char letter = text_[is_escape ? ++at_ : at_];
            text += is_escape && letter == 'n' ? '\n' : is_escape && letter == 't' ? '\t' : letter;
        }
        if (at_ == text_.size()) {
            fail("");
        }
        ++at_;
        return text;
    }

    /// Up to `closer`. A constructor keeps its numbers together, as it may have millions.
    void items(Value& into, char closer, int depth) {
        while (!take(closer)) {
            Value item = value(depth + 1);
            if (closer == ')' && item.type.empty() && item.numbers.size() == 1) {
                into.numbers.push_back(item.numbers.front());
            } else {
                into.items.push_back(std::move(item));
            }
            if (!take(',') && !take(':') && peek() != closer) {
                fail(fmt::format("expected `,` or `{}`", closer));
            }
        }
    }

    Value named(int depth) {
        const std::string_view name = word();
        Value found;
        if (at_ < text_.size() && text_[at_] == '[') {
            // The type of a typed list: `Array[int]([1, 2])`.
            Value ignored;
            ++at_;
            items(ignored, ']', depth);
        }
        if (take('(')) {
            items(found, ')', depth);
            if (name == "Array" || name == "Dictionary") {
                return found.items.empty() ? Value{} : std::move(found.items.front());
            }
            found.type = name;
            found.text = found.items.size() == 1 ? std::move(found.items.front().text) : "";
        } else if (name == "true" || name == "false") {
            found.numbers = {name == "true" ? 1.0 : 0.0};
        } else if (name == "nan" || name.starts_with("inf") || name == "-inf") {
            found.numbers = {0};
        } else if (const std::optional<double> number = parse_number<double>(name)) {
            found.numbers = {*number};
        }
        return found;
    }

    Value value(int depth) {
        constexpr int deepest = 64;
        if (depth > deepest) {
            fail(fmt::format("nested past the limit of {} levels", deepest));
        }
        // These mark a string as a name or a path.
        at_ += peek() == '&' || peek() == '^' ? 1 : 0;
        Value found;
        if (peek() == '"') {
            found.text = string();
        } else if (take('[')) {
            items(found, ']', depth);
        } else if (take('{')) {
            items(found, '}', depth);
        } else {
            found = named(depth);
        }
        return found;
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

} // namespace

std::vector<Vec2> Value::points() const {
    std::vector<Vec2> found;
    for (std::size_t index = 1; index < numbers.size(); index += 2) {
        found.push_back({numbers[index - 1], numbers[index]});
    }
    return found;
}

const Value& Value::operator[](std::string_view key) const {
    for (std::size_t index = 1; index < items.size(); index += 2) {
        if (items[index - 1].text == key) {
            return items[index];
        }
    }
    return no_value;
}

const Value& Fields::operator[](std::string_view key) const {
    const auto found = find(key);
    return found != end() ? found->second : no_value;
}

std::vector<std::pair<std::string_view, const Value*>>
Fields::under(std::string_view prefix) const {
    std::vector<std::pair<std::string_view, const Value*>> found;
    for (auto each = lower_bound(prefix); each != end() && each->first.starts_with(prefix);
         ++each) {
        found.emplace_back(std::string_view(each->first).substr(prefix.size()), &each->second);
    }
    return found;
}

std::vector<Section> parse_sections(std::string_view text) {
    if (text.starts_with("RSRC") || text.starts_with("RSCC")) {
        throw Error("it is in Godot's binary format; in Godot, save it as .tscn or .tres");
    }
    return SectionParser(text).sections();
}

} // namespace ghostline::tscn

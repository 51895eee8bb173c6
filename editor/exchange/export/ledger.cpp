#include "export/ledger.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::string_view ledger_heading =
    "# The names and numbers that Ghostline's exports have given out. Keep this with the export.\n";

/// More things than any project has, and few enough to make a sheet of.
constexpr int largest_given_number = 1 << 24;

int given_number(std::string_view text) {
    return ledger_numbers(text, 1, largest_given_number).front();
}

} // namespace

const std::string* LedgerPage::find(const std::string& key) const {
    const auto found = entries_.find(key);
    return found != entries_.end() ? &found->second : nullptr;
}

const std::string& LedgerPage::settle(const std::string& key, const std::string& value) {
    return entries_.try_emplace(key, value).first->second;
}

std::string LedgerPage::name(const std::string& key, const std::string& stem,
                             std::string_view joint) {
    if (asked_.empty()) {
        for (const auto& [other, value] : entries_) {
            taken_.insert(value);
        }
    }
    std::string& value = entries_[unasked(key)];
    if (value.empty() || given_.contains(value)) {
        value = stem;
        while (!taken_.insert(value).second) {
            value = fmt::format("{}{}{}", stem, joint, ++repeats_[stem] + 1);
        }
    }
    given_.insert(value);
    return value;
}

int LedgerPage::number(const std::string& key, int first) {
    const int next = next_number(first);
    std::string& value = entries_[unasked(key)];
    if (value.empty() || given_.contains(value)) {
        value = std::to_string(next);
        next_number_ = next + 1;
    }
    given_.insert(value);
    return given_number(value);
}

int LedgerPage::next_number(int first) {
    if (!next_number_) {
        next_number_ = first;
        for (const auto& [key, value] : entries_) {
            next_number_ = std::max(*next_number_, given_number(value) + 1);
        }
    }
    return *next_number_;
}

/// An entry's key is the number. Its value is the name and, if the thing is still there, the
/// nature.
int LedgerPage::number_by_likeness(std::string_view name, std::string_view nature) {
    if (given_.empty()) {
        for (auto& [key, value] : entries_) {
            const std::size_t gap = std::min(value.find(' '), value.size());
            last_natures_[key] = trimmed(std::string_view(value).substr(gap));
            value.erase(gap);
        }
    }
    const auto find_free = [&](const std::map<std::string, std::string>& among,
                               const std::string& wanted) {
        const auto found = std::ranges::find_if(among, [&](const auto& entry) {
            return entry.second == wanted && !given_.contains(entry.first);
        });
        return found != among.end() ? found->first : "";
    };
    std::string key = find_free(entries_, digest(name));
    key = key.empty() ? find_free(last_natures_, digest(nature)) : key;
    for (std::size_t next = entries_.size(); key.empty(); ++next) {
        key = entries_.contains(std::to_string(next)) ? "" : std::to_string(next);
    }
    given_.insert(key);
    entries_[key] = fmt::format("{} {}", digest(name), digest(nature));
    return given_number(key);
}

std::string LedgerPage::unasked(std::string key) {
    while (!asked_.insert(key).second) {
        key += " again";
    }
    return key;
}

Ledger::Ledger(std::string_view text) {
    LedgerPage* current = nullptr;
    for (const std::string_view line : split_lines(text)) {
        const std::size_t gap = line.find('\t');
        if (gap != std::string_view::npos && current != nullptr) {
            current->set(std::string(line.substr(0, gap)), std::string(line.substr(gap + 1)));
        } else if (line.starts_with('[') && line.ends_with(']')) {
            current = &page(std::string(line.substr(1, line.size() - 2)));
        } else if (!line.empty() && !line.starts_with('#')) {
            refuse_ledger_entry(line);
        }
    }
}

void Ledger::copy_pages(const std::string& from, const std::string& to) {
    std::map<std::string, LedgerPage> copies;
    for (const auto& [title, original] : pages_) {
        if (title.starts_with(from)) {
            copies[to + title.substr(from.size())] = original;
        }
    }
    pages_.merge(copies);
}

std::string Ledger::text() const {
    std::string text(ledger_heading);
    for (const auto& [title, each] : pages_) {
        text += each.entries().empty() ? "" : fmt::format("\n[{}]\n", title);
        for (const auto& [key, value] : each.entries()) {
            text += fmt::format("{}\t{}\n", key, value);
        }
    }
    return text;
}

std::string digest(std::string_view text) {
    return fmt::format("{:016x}", hash_bytes(text));
}

std::vector<int> ledger_numbers(std::string_view text, std::size_t count, int largest) {
    std::vector<int> numbers;
    for (const std::string_view word : split(text, " ")) {
        const std::optional<int> number = parse_number(word, 0, largest);
        if (!number) {
            refuse_ledger_entry(text);
        }
        numbers.push_back(*number);
    }
    if (numbers.size() != count) {
        refuse_ledger_entry(text);
    }
    return numbers;
}

void refuse_ledger_entry(std::string_view text) {
    throw Error(fmt::format("the export's file {} is damaged at {}; mend it, or delete it to give "
                            "out all names and numbers afresh",
                            ledger_file_name, in_quotes(text)));
}

} // namespace ghostline

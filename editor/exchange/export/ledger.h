// The names and numbers that exports into one folder have given out. Users build on them, so each
// thing keeps its own, and what a deleted thing had is never given to another.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace ghostline {

constexpr std::string_view ledger_file_name = ".ghostline-names";

/// Things whose names or numbers must differ, such as the files of one folder. A key says which
/// thing is meant. It is one line, with users' text in it only as a `digest`.
class LedgerPage {
public:
    const std::map<std::string, std::string>& entries() const { return entries_; }
    /// Null if there is none.
    const std::string* find(const std::string& key) const;
    void set(const std::string& key, std::string value) { entries_[key] = std::move(value); }
    /// The value that the key was first given.
    const std::string& settle(const std::string& key, const std::string& value);

    /// For a new thing it is `stem`, or that with `joint` and a number from 2 up.
    std::string name(const std::string& key, const std::string& stem, std::string_view joint);

    /// For a new thing it is the next, counting from `first`.
    int number(const std::string& key, int first = 0);
    int next_number(int first = 0);

    /// The same for a thing with no id. It is an earlier one if it has that one's `name`, or else
    /// if one in the last export had its `nature`: then it has only been renamed.
    int number_by_likeness(std::string_view name, std::string_view nature);

private:
    /// A key that is asked for twice in one export stands for two things.
    std::string unasked(std::string key);

    std::map<std::string, std::string> entries_;
    /// The keys and the values that this export has used. After a merge of two branches, two keys
    /// can have one value.
    std::set<std::string> asked_;
    std::set<std::string> given_;
    std::set<std::string> taken_;
    std::map<std::string, int> repeats_;
    std::optional<int> next_number_;
    /// By number.
    std::map<std::string, std::string> last_natures_;
};

class Ledger {
public:
    Ledger() = default;
    /// Throws an Error if the text is damaged.
    explicit Ledger(std::string_view text);

    LedgerPage& page(const std::string& title) { return pages_[title]; }

    /// Copies each page whose title starts with `from`, under a title that starts with `to`.
    void copy_pages(const std::string& from, const std::string& to);

    std::string text() const;

private:
    std::map<std::string, LedgerPage> pages_;
};

/// Any text as one short word.
std::string digest(std::string_view text);

/// The numbers in a ledger's text, which are from 0 to `largest`. Throws an Error unless there are
/// `count` of them.
std::vector<int> ledger_numbers(std::string_view text, std::size_t count, int largest);

[[noreturn]] void refuse_ledger_entry(std::string_view text);

} // namespace ghostline

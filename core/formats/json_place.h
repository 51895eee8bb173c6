// A value inside a JSON document that knows the way to itself, so that errors can name the place.
#pragma once

#include "base/error.h"
#include "formats/json_text.h"
#include "schema/field.h"

#include <optional>
#include <span>

namespace ghostline {

/// A place refers to its parent, so it must not outlive it.
class JsonPlace {
public:
    explicit JsonPlace(const Json& root) : json_(&root) {}

    /// Throws an Error such as `entities[3].size: expected a list`.
    [[noreturn]] void fail(const std::string& cause) const;

    /// Runs `work`, and gives any Error from it this place.
    template <class Work>
    auto blame(Work work) const {
        try {
            return work();
        } catch (const Error& error) {
            fail(error.what());
        }
    }

    /// For other programs' files, where a value can have one of several shapes.
    const Json& json() const { return *json_; }

    bool is_null() const;
    bool boolean() const;
    const std::string& text() const;
    double number(const FieldInfo& limits) const;
    int whole_number(const FieldInfo& limits) const;

    /// The length of a list.
    std::size_t size() const;
    void expect_size(std::size_t wanted) const;
    JsonPlace operator[](std::size_t index) const;

    std::optional<JsonPlace> find(std::string_view key) const;
    JsonPlace at(std::string_view key) const;
    /// Fails on any other key: it would be lost on the next save.
    void allow_only(std::span<const std::string_view> keys) const;

private:
    JsonPlace(const Json& json, const JsonPlace& parent, std::string_view key, std::size_t index)
        : json_(&json), parent_(&parent), key_(key), index_(index) {}

    void expect(bool holds, std::string_view wanted) const;
    std::string path() const;

    const Json* json_;
    const JsonPlace* parent_ = nullptr;
    std::string_view key_;
    std::size_t index_ = 0;
};

} // namespace ghostline

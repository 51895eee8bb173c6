#include "formats/json_place.h"

#include "base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ghostline {

void JsonPlace::fail(const std::string& cause) const {
    if (parent_ == nullptr) {
        throw Error(cause);
    }
    throw Error(path(), cause);
}

bool JsonPlace::is_null() const {
    return json_->is_null();
}

bool JsonPlace::boolean() const {
    expect(json_->is_boolean(), "true or false");
    return json_->get<bool>();
}

const std::string& JsonPlace::text() const {
    expect(json_->is_string(), "text");
    return json_->get_ref<const std::string&>();
}

double JsonPlace::number(const FieldInfo& limits) const {
    expect(json_->is_number(), "a number");
    const auto value = json_->get<double>();
    if (value < limits.min || value > limits.max) {
        fail(fmt::format("{} is outside the range {} to {}", value, limits.min, limits.max));
    }
    return value;
}

int JsonPlace::whole_number(const FieldInfo& limits) const {
    const double value = number(limits);
    if (value != std::floor(value)) {
        fail(fmt::format("expected a whole number, found {}", value));
    }
    return static_cast<int>(value);
}

std::size_t JsonPlace::size() const {
    expect(json_->is_array(), "a list");
    return json_->size();
}

void JsonPlace::expect_size(std::size_t wanted) const {
    if (size() != wanted) {
        fail(fmt::format("expected {}, found {}", counted(wanted, "item"), size()));
    }
}

JsonPlace JsonPlace::operator[](std::size_t index) const {
    return {json_->at(index), *this, {}, index};
}

std::optional<JsonPlace> JsonPlace::find(std::string_view key) const {
    expect(json_->is_object(), "an object");
    for (const auto& [name, value] : json_->get_ref<const Json::object_t&>()) {
        if (name == key) {
            return JsonPlace(value, *this, name, 0);
        }
    }
    return std::nullopt;
}

JsonPlace JsonPlace::at(std::string_view key) const {
    const std::optional<JsonPlace> found = find(key);
    if (!found) {
        fail(fmt::format("{} is missing", in_quotes(key)));
    }
    return *found;
}

void JsonPlace::allow_only(std::span<const std::string_view> keys) const {
    expect(json_->is_object(), "an object");
    for (const auto& [name, value] : json_->get_ref<const Json::object_t&>()) {
        if (std::ranges::find(keys, name) == keys.end()) {
            fail(fmt::format("unknown key {}; the keys here are: {}", in_quotes(name),
                             fmt::join(keys, ", ")));
        }
    }
}

void JsonPlace::expect(bool holds, std::string_view wanted) const {
    if (!holds) {
        const std::string found =
            json_->is_string()       ? in_quotes(json_->get_ref<const std::string&>())
            : json_->is_structured() ? fmt::format("an {}", json_->type_name())
                                     : json_->dump();
        fail(fmt::format("expected {}, found {}", wanted, found));
    }
}

std::string JsonPlace::path() const {
    const std::string outer = parent_->parent_ != nullptr ? parent_->path() : "";
    if (key_.empty()) {
        return fmt::format("{}[{}]", outer, index_);
    }
    return fmt::format("{}{}{}", outer, outer.empty() ? "" : ".", key_);
}

} // namespace ghostline

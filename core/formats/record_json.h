// JSON for anything with a field table. A field at its default is left out, and the fields of a
// variant's alternative stand beside the record's own.
#pragma once

#include "base/shared.h"
#include "base/traits.h"
#include "formats/value_json.h"

#include <nlohmann/json.hpp>

namespace ghostline {

template <class T>
void read_value(const JsonPlace& place, const FieldInfo& info, T& value);
template <class T>
Json write_value(const T& value);

/// Reads the fields that are present over those of `record`, and adds their keys to `keys`.
template <Record T>
void read_fields(const JsonPlace& place, T& record, std::vector<std::string_view>& keys) {
    for_each_field<T>([&]<class Value>(const Field<T, Value>& each) {
        keys.push_back(each.info.key);
        if (!each.info.required && !place.find(each.info.key)) {
            return;
        }
        const JsonPlace child = place.at(each.info.key);
        Value& value = record.*each.member;
        if constexpr (is_a<Value, std::variant>) {
            const std::string& kind = child.text();
            child.blame([&] { become(value, kind); });
            std::visit([&](auto& alternative) { read_fields(place, alternative, keys); }, value);
        } else {
            read_value(child, each.info, value);
        }
    });
}

/// `other_keys` are those that the caller reads itself.
template <Record T>
void read_record(const JsonPlace& place, T& record, std::vector<std::string_view> other_keys = {}) {
    read_fields(place, record, other_keys);
    place.allow_only(other_keys);
}

template <class T>
void read_value(const JsonPlace& place, const FieldInfo& info, T& value) {
    if constexpr (Record<T>) {
        read_record(place, value);
    } else if constexpr (Named<T>) {
        const std::string& name = place.text();
        value = place.blame([&] { return parse_name<T>(name); });
    } else if constexpr (is_a<T, Flags>) {
        value = {};
        [&]<class Enum>(Flags<Enum>& flags) {
            std::vector<Enum> listed;
            read_value(place, info, listed);
            std::ranges::for_each(listed, [&](Enum each) { flags.set(each); });
        }(value);
    } else if constexpr (is_a<T, Ref>) {
        value = {};
        if (!place.is_null()) {
            read_value(place, info, value.id);
        }
    } else if constexpr (is_a<T, std::optional>) {
        value.reset();
        if (!place.is_null()) {
            read_value(place, info, value.emplace());
        }
    } else if constexpr (is_a<T, Shared>) {
        read_value(place, info, value.edit());
    } else {
        value.clear();
        for (std::size_t index = 0; index < place.size(); ++index) {
            read_value(place[index], info, value.emplace_back());
        }
    }
}

/// Writes the fields that are required or that differ from `base`.
template <Record T>
void write_fields(const T& record, const T& base, Json& json) {
    for_each_field<T>([&]<class Value>(const Field<T, Value>& each) {
        const Value& value = record.*each.member;
        const std::string key(each.info.key);
        if constexpr (is_a<Value, std::variant>) {
            json[key] = kind_of(value);
            std::visit([&]<class Kind>(const Kind& kind) { write_fields(kind, Kind{}, json); },
                       value);
        } else if (each.info.required || value != base.*each.member) {
            if constexpr (Record<Value>) {
                write_fields(value, base.*each.member, json[key] = Json::object());
            } else {
                json[key] = write_value(value);
            }
        }
    });
}

template <class T>
Json write_value(const T& value) {
    if constexpr (Record<T>) {
        Json json = Json::object();
        write_fields(value, T{}, json);
        return json;
    } else if constexpr (Named<T>) {
        return name_of(value);
    } else if constexpr (is_a<T, Flags>) {
        return names_in(value);
    } else if constexpr (is_a<T, Ref>) {
        return value.id ? write_value(value.id) : Json();
    } else if constexpr (is_a<T, std::optional>) {
        return value ? write_value(*value) : Json();
    } else if constexpr (is_a<T, Shared>) {
        return write_value(*value);
    } else {
        Json json = Json::array();
        for (const auto& item : value) {
            json.push_back(write_value(item));
        }
        return json;
    }
}

} // namespace ghostline

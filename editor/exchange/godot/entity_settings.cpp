#include "godot/entity_settings.h"

#include "base/text.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

class SettingsSpeller {
public:
    explicit SettingsSpeller(const EntityWriter& writer) : writer_(writer) {}

    template <class T>
    std::string dictionary_of(const T& record) const {
        std::vector<std::string> entries;
        for_each_field<T>([&](const auto& each) {
            if (const std::string value = spell(record.*each.member); !value.empty()) {
                entries.push_back(quote(each.info.key) + ": " + value);
            }
        });
        return "{" + join(entries, ", ") + "}";
    }

private:
    std::string spell(Ref<Area> area) const {
        const auto found = writer_.scene_paths.find(area.id);
        return quote(found != writer_.scene_paths.end() ? found->second : "");
    }

    std::string spell(Ref<EnemyType> type) const {
        const EnemyType* found = find_record(writer_.project.enemies, type.id);
        return quote(found != nullptr ? found->name : "");
    }

    std::string spell(Ref<Weapon> weapon) const {
        const Weapon* found = find_record(writer_.project.weapons, weapon.id);
        return quote(found != nullptr ? found->name : "");
    }

    /// Empty for what the node has in another form, such as its size and its path.
    template <class Value>
    std::string spell(const Value& value) const {
        if constexpr (Named<Value>) {
            return quote(name_of(value));
        } else if constexpr (std::is_same_v<Value, std::string>) {
            return quote(value);
        } else if constexpr (std::is_same_v<Value, double>) {
            return real(value);
        } else if constexpr (std::is_arithmetic_v<Value>) {
            return fmt::format("{}", value);
        } else if constexpr (std::is_same_v<Value, Point>) {
            return vector2i(value);
        } else if constexpr (std::is_same_v<Value, Lock> || std::is_same_v<Value, Schedule> ||
                             std::is_same_v<Value, Wiring>) {
            return dictionary_of(value);
        } else {
            return "";
        }
    }

    const EntityWriter& writer_;
};

} // namespace

Values entity_settings(const EntityWriter& writer, const Entity& entity) {
    const EntityKind kind = acted_by(writer.project, entity).value_or(entity).kind;
    const auto spell = [&](const auto& each) {
        return SettingsSpeller(writer).dictionary_of(each);
    };
    return {{"metadata/kind", quote(kind_of(kind))},
            {"metadata/box", rect2(bounds_of(entity).moved(entity.position * -1))},
            {"metadata/settings", std::visit(spell, kind)}};
}

} // namespace ghostline::godot

#include "rooms/variant_sample.h"

#include "base/text.h"
#include "stage/stage.h"

#include <fmt/format.h>

#include <set>

namespace ghostline {
namespace {

/// With more optional entities than this, their combinations are not listed to be counted.
constexpr std::size_t most_listed_optionals = 12;

bool meets_routes(const Entity& entity) {
    return !is_one_of<Coin, Label, Pickup, Custom, Checkpoint>(entity);
}

bool helps(const Entity& entity) {
    return is_one_of<Platform, Upgrade, Lever, Exit>(entity);
}

double count_places(const Entity& entity) {
    return (2.0 * entity.variation.jitter.x + 1) * (2.0 * entity.variation.jitter.y + 1);
}

class Sampler {
public:
    explicit Sampler(const Area& area) : area_(area), groups_(optional_groups(area)) {
        for (const Entity& entity : *area.entities) {
            if (entity.variation.varies() && meets_routes(entity)) {
                varied_.push_back(&entity);
            }
        }
    }

    VariantSample sample() && {
        const std::optional<std::vector<std::set<Id>>> absences = list_absences();
        sample_.total = absences ? 0 : count_roughly();
        for (const std::set<Id>& absent : absences.value_or(std::vector<std::set<Id>>{})) {
            sample_.total += count_shifts(absent);
        }
        if (absences && sample_.total <= most_sampled_variants) {
            for (const std::set<Id>& absent : *absences) {
                add_every_shift(absent);
            }
        } else {
            add_extremes();
            add_seeds();
        }
        return std::move(sample_);
    }

private:
    bool is_allowed(const std::set<Id>& absent) const {
        return std::ranges::all_of(groups_, [&](const OptionalGroup& group) {
            const std::size_t gone =
                std::ranges::count_if(group.members, [&](Id id) { return absent.contains(id); });
            return group.members.size() - gone >= group.at_least;
        });
    }

    /// One with no chance appears only to make up its group's least number.
    std::set<Id> without_spares(std::set<Id> absent) const {
        for (const Entity* entity : varied_) {
            if (entity->variation.chance == 0) {
                take_out(entity->id, absent);
            }
        }
        return absent;
    }

    void take_out(Id entity, std::set<Id>& absent) const {
        if (absent.insert(entity).second && !is_allowed(absent)) {
            absent.erase(entity);
        }
    }

    /// The emptiest first. Empty if there are too many to list.
    std::optional<std::vector<std::set<Id>>> list_absences() const {
        std::vector<Id> optional;
        for (const Entity* entity : varied_) {
            if (entity->variation.is_optional()) {
                optional.push_back(entity->id);
            }
        }
        if (optional.size() > most_listed_optionals) {
            return std::nullopt;
        }
        std::vector<std::set<Id>> absences;
        for (unsigned bits = 0; bits < 1U << optional.size(); ++bits) {
            std::set<Id> absent;
            for (std::size_t index = 0; index < optional.size(); ++index) {
                if ((bits >> index & 1) != 0) {
                    absent.insert(optional[index]);
                }
            }
            if (is_allowed(absent) && without_spares(absent) == absent) {
                absences.push_back(std::move(absent));
            }
        }
        std::ranges::stable_sort(absences, std::greater{}, &std::set<Id>::size);
        return absences;
    }

    double count_shifts(const std::set<Id>& absent) const {
        double count = 1;
        for (const Entity* entity : varied_) {
            count *= absent.contains(entity->id) ? 1 : count_places(*entity);
        }
        return count;
    }

    double count_roughly() const {
        double count = 1;
        for (const Entity* entity : varied_) {
            count *= count_places(*entity) + (entity->variation.is_optional() ? 1 : 0);
        }
        return count;
    }

    template <class ShiftOf>
    Variant variant_of(const std::set<Id>& absent, ShiftOf shift_of) const {
        Variant variant;
        for (const Entity* entity : varied_) {
            if (absent.contains(entity->id)) {
                variant.push_back({entity->id, true});
            } else if (const Point shift = shift_of(*entity); shift != Point{}) {
                variant.push_back({entity->id, false, shift});
            }
        }
        return variant;
    }

    void add(std::string name, Variant variant) {
        if (sample_.variants.size() < most_sampled_variants && seen_.insert(variant).second) {
            sample_.variants.push_back(
                {variant.empty() ? "as drawn" : std::move(name), std::move(variant)});
        }
    }

    void add_every_shift(const std::set<Id>& absent) {
        for (int number = 0; number < count_shifts(absent); ++number) {
            int rest = number;
            const auto digit = [&](int furthest) {
                return std::exchange(rest, rest / (2 * furthest + 1)) % (2 * furthest + 1) -
                       furthest;
            };
            add(fmt::format("variant {} of {}", sample_.variants.size() + 1, sample_.total),
                variant_of(absent, [&](const Entity& entity) {
                    return Point{digit(entity.variation.jitter.x),
                                 digit(entity.variation.jitter.y)};
                }));
        }
    }

    /// As many as their groups allow are taken out, from the left or from the right.
    std::set<Id> thinned(bool only_helpers, bool from_the_left) const {
        std::vector<const Entity*> order = varied_;
        std::ranges::stable_sort(order, {}, [&](const Entity* entity) {
            return entity->position.x * (from_the_left ? 1 : -1);
        });
        std::set<Id> absent;
        for (const Entity* entity : order) {
            if (entity->variation.is_optional() && (!only_helpers || helps(*entity))) {
                take_out(entity->id, absent);
            }
        }
        return without_spares(std::move(absent));
    }

    /// Neighbours that are shifted opposite ways give the widest gaps and the highest steps.
    void add_shifted(const std::string& name, const std::set<Id>& absent) {
        std::vector<const Entity*> order = varied_;
        std::erase_if(order, [&](const Entity* entity) {
            return absent.contains(entity->id) || count_places(*entity) == 1;
        });
        std::ranges::stable_sort(order, {}, [](const Entity* entity) { return entity->position; });
        const std::array<std::tuple<std::string_view, Point, bool>, 6> ways{
            {{"shifted apart", {1, -1}, true},
             {"shifted apart the other way", {-1, 1}, true},
             {"shifted up and right", {1, -1}, false},
             {"shifted up and left", {-1, -1}, false},
             {"shifted down and right", {1, 1}, false},
             {"shifted down and left", {-1, 1}, false}}};
        for (const auto& [words, way, alternates] : ways) {
            const auto shift_of = [&, signs = way, flips = alternates](const Entity& entity) {
                const bool is_odd = (std::ranges::find(order, &entity) - order.begin()) % 2 == 1;
                const Point jitter = entity.variation.jitter;
                return Point{jitter.x * signs.x, jitter.y * signs.y} * (flips && is_odd ? -1 : 1);
            };
            add(order.empty() ? name : fmt::format("{}, {}", name, words),
                variant_of(absent, shift_of));
        }
    }

    void add_extremes() {
        add_shifted("fewest platforms", thinned(true, true));
        add_shifted("fewest platforms, kept on the left", thinned(true, false));
        add_shifted("everything there", without_spares({}));
        add("fewest of everything",
            variant_of(thinned(false, true), [](const Entity&) { return Point{}; }));
        sample_.extremes = sample_.variants.size();
    }

    void add_seeds() {
        constexpr int most_seeds = 200;
        while (sample_.variants.size() < most_sampled_variants && sample_.seeds < most_seeds) {
            Variant variant = variant_for(area_, ++sample_.seeds);
            std::erase_if(variant, [&](const VariantChange& each) {
                return !meets_routes(*find_entity(area_, each.entity));
            });
            add(fmt::format("seed {}", sample_.seeds), std::move(variant));
        }
    }

    const Area& area_;
    std::vector<OptionalGroup> groups_;
    /// In the order of their ids.
    std::vector<const Entity*> varied_;
    std::set<Variant> seen_;
    VariantSample sample_;
};

} // namespace

VariantSample sample_variants(const Area& area) {
    return Sampler(area).sample();
}

std::string describe(const VariantSample& sample) {
    constexpr double most_told = 1e6;
    if (sample.is_complete()) {
        return sample.variants.size() == 1 ? "its one variant"
                                           : "all " + counted(sample.variants.size(), "variant");
    }
    return fmt::format(
        "{} and {} others from seeds 1 to {}, of {} variants", counted(sample.extremes, "extreme"),
        sample.variants.size() - sample.extremes, sample.seeds,
        sample.total > most_told ? "over a million"
                                 : fmt::format("{}", fmt::group_digits(std::lround(sample.total))));
}

} // namespace ghostline

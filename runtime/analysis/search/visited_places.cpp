#include "search/visited_places.h"

#include "stepping/footing.h"

namespace ghostline {

std::uint64_t VisitedPlaces::place_of(const Runner& runner, const Moment& moment) const {
    const Hero& hero = moment.hero;
    return hash_of(context_.space.lattice().index_near(hero.body.feet), has_footing(hero),
                   runner.progress_of(moment), powers_of(hero).bits(), hero.vias_passed);
}

bool VisitedPlaces::add(const PlayedState& visit, const Moment& end, Dice& dice) {
    constexpr int most_visits = 64;
    const auto [known, is_new] =
        indices_.try_emplace(place_of(context_.runner, end), places_.size());
    if (is_new) {
        places_.push_back({.remaining = context_.estimate(end).remaining});
    }
    if (is_new && has_footing(end.hero)) {
        with_footing_.push_back(known->second);
    }
    std::vector<PlayedState>& visits = places_[known->second].visits;
    if (std::ssize(visits) < most_visits) {
        visits.push_back(visit);
        ++kept_;
    } else {
        visits[dice.below(most_visits)] = visit;
    }
    context_.effort().spend(4);
    return is_new;
}

PlayedState VisitedPlaces::pick(Dice& dice, int most_rivals) {
    const bool wants_footing = !with_footing_.empty() && dice.chance_in_ten(7);
    const auto any = [&] {
        return &places_[wants_footing ? with_footing_[dice.below(std::ssize(with_footing_))]
                                      : dice.below(std::ssize(places_))];
    };
    Place* place = any();
    for (int rivals = 1 + dice.below(most_rivals); rivals > 0; --rivals) {
        Place* rival = any();
        const bool wins = dice.chance_in_ten(5) ? rival->picks < place->picks
                                                : rival->remaining < place->remaining;
        place = wins ? rival : place;
    }
    ++place->picks;
    context_.effort().spend(4);
    return place->visits[dice.below(std::ssize(place->visits))];
}

const PlayedState& VisitedPlaces::pick_near(const PlayedState& like, Dice& dice) const {
    const auto known = indices_.find(place_of(context_.runner, like.moment));
    if (known == indices_.end()) {
        return like;
    }
    const std::vector<PlayedState>& visits = places_[known->second].visits;
    return visits[dice.below(std::ssize(visits))];
}

} // namespace ghostline

#include "menus/records.h"

namespace ghostline::menus {
namespace {

template <class T>
void add_missing(std::vector<T>& kept, const std::vector<T>& news) {
    for (const T& fresh : news) {
        if (std::ranges::find(kept, fresh) == kept.end()) {
            kept.push_back(fresh);
        }
    }
}

} // namespace

std::int64_t WholeRun::ticks() const {
    std::int64_t total = 0;
    for (const Clear& leg : legs) {
        total += leg.ticks();
    }
    return total;
}

Clear clear_of(const AreaResult& result) {
    return {result.area, result.lost_ticks, result.inputs};
}

void merge(Records& records, const Records& news) {
    records.options = news.options;
    add_missing(records.clears, news.clears);
    add_missing(records.runs, news.runs);
}

} // namespace ghostline::menus

#include <footwork/replay/event_log.hpp>

#include <algorithm>
#include <utility>

namespace footwork {

EventLog::News EventLog::update(std::uint32_t tick, const Events& events) {
    News news;
    if (auto before = shown_.extract(tick)) news.withdrawn = std::move(before.mapped());
    for (const Event& event : events) {
        const auto same = std::ranges::find_if(news.withdrawn, [&](const Event& shown) {
            return shown.kind == event.kind && shown.who == event.who && shown.whom == event.whom;
        });
        if (same == news.withdrawn.end()) {
            news.fresh.push_back(event);
        } else {
            news.withdrawn.erase(same);
        }
    }
    if (!events.empty()) shown_[tick].assign(events.begin(), events.end());
    return news;
}

void EventLog::forget_before(std::uint32_t tick) {
    shown_.erase(shown_.begin(), shown_.lower_bound(tick));
}

}  // namespace footwork

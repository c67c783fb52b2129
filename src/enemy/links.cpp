#include <algorithm>
#include <numeric>
#include <tuple>

#include "enemy/baker.hpp"
#include "enemy/travel.hpp"

namespace footwork {
namespace {

/// Ledges look this far down for surfaces to aim at. Deeper ones are found by falling.
constexpr Fixed search_depth = 8;
constexpr Fixed widest_search = 32;
/// How many spots of a surface are tried for a link to or from one ledge.
constexpr int tries_a_surface = 3;
/// Along a one-way platform, every this many spots get a way up and a way down.
constexpr SpotId one_way_spacing = 4;
/// A link may end with a walk this long.
constexpr Fixed longest_run_out = 1;
constexpr Fixed longest_link_seconds = 60;
/// Baking plays every walk tick by tick, which for a slower body would take too long.
constexpr Fixed slowest_speed = 0.25;
/// A jump that is lower than the highest clears its ledge by at least this.
constexpr Fixed clearance = 0.5;

}  // namespace

std::optional<SpotId> Navigation::Baker::spot_exactly_at(Vec2 place) const {
    const auto spot = map_.spot_at(place);
    if (!spot) return std::nullopt;
    const Vec2 miss = feet(*spot) - place;
    return abs(miss.x) + abs(miss.y) <= seam_tolerance ? spot : std::nullopt;
}

// The end of a surface that no wall closes.
bool Navigation::Baker::is_ledge(SpotId spot, int direction) const {
    const SpotId beside = direction > 0 ? spot + 1 : spot - 1;
    if (beside < map_.spots_.size() && surface(beside) == surface(spot)) return false;
    const auto wall = probe_.sweep(Box::standing_at(feet(spot), motor_.size), side_of(direction),
                                   enemy::spot_spacing - seam_tolerance);
    return !wall || motor_.rules.slope_limit.allows(wall->normal);
}

bool Navigation::Baker::is_one_way(SpotId spot) const {
    const Box box = Box::standing_at(feet(spot), motor_.size);
    return !probe_.through_one_way().sweep(box, Side::down, seam_tolerance);
}

// No jump of this height that ends `rise` above its start joins spots that are farther apart.
Fixed Navigation::Baker::reach(Fixed jump_height, Fixed rise) const {
    const Fixed fall = greater(jump_height - rise, 0);
    const Fixed seconds = sqrt(jump_height * 2 / motor_.gravity) +
                          greater(sqrt(fall * 2 / motor_.gravity), fall / motor_.fall_speed);
    const Fixed overhang = jump_height > 0 ? enemy::spot_spacing : enemy::spot_spacing * 2;
    return map_.speed_ * lesser(seconds, widest_search) + overhang;
}

// Plays a link, and gives it back with the spot where it really ends and the time that it takes.
std::optional<Link> Navigation::Baker::play(Link link) const {
    const Fixed x = feet(link.to).x;
    Body body = enemy::standing_at(feet(link.from), motor_, world_);
    bool has_flown = false;
    for (int tick = 0; tick < rate_.ticks(longest_link_seconds); ++tick) {
        const Vec2 before = body.position;
        motor_.drive(body, map_.controls(link, tick, body), world_);
        if (body.position.y < bounds_.bottom) break;
        has_flown = has_flown || !body.grounded();
        if (!body.grounded() || tick < link.swerve_ticks) continue;
        if (enemy::stands_at(body, x)) {
            const auto end = spot_exactly_at(body.position);
            if (!end || surface(*end) == surface(link.from)) break;
            link.to = *end;
            link.ticks = static_cast<std::uint16_t>(tick + 1);
            return link;
        }
        const Fixed left = abs(x - body.position.x);
        if (has_flown && left > longest_run_out) break;
        if (body.position.y == before.y && left >= abs(x - before.x)) break;
    }
    return std::nullopt;
}

// Keeps the link if it ends on the surface that it was aimed at.
bool Navigation::Baker::attempt(const Link& link) {
    const auto played = play(link);
    if (!played || surface(played->to) != surface(link.to)) return false;
    map_.links_.push_back(*played);
    return true;
}

// Tries the plainest way first.
bool Navigation::Baker::connect(SpotId from, SpotId to) {
    const Vec2 start = feet(from);
    const Fixed across = abs(feet(to).x - start.x);
    const Fixed rise = feet(to).y - start.y;
    const auto ticks = [this](Fixed seconds) {
        return static_cast<std::uint16_t>(rate_.ticks(lesser(seconds, longest_link_seconds)));
    };
    if (rise > jump_height_ + motor_.rules.step_height) return false;
    if (across > reach(jump_height_, rise)) return false;

    if (rise <= motor_.rules.step_height && across > 0 && across <= reach(0, rise) &&
        attempt({from, to})) {
        return true;
    }
    if (jump_height_ == 0) return false;
    const Fixed hop = greater(rise, 0) + clearance + across / 4;
    if (hop < jump_height_ && across <= reach(hop, rise) && attempt({from, to, hop})) return true;
    if (attempt({from, to, jump_height_})) return true;
    if (rise <= 0) return false;

    // Rising first and crossing afterwards gets round the underside of a ledge.
    const Fixed to_apex = sqrt(jump_height_ * 2 / motor_.gravity);
    const Fixed from_ledge = sqrt(greater(jump_height_ - rise, 0) * 2 / motor_.gravity);
    const Fixed wait = (to_apex - from_ledge) * Fixed{0.75};
    if (across > 0 && attempt({from, to, jump_height_, start.x, ticks(wait)})) return true;
    // From right beneath it, the way is out and back.
    for (const int side : {-1, 1}) {
        if (across > enemy::spot_spacing || !is_ledge(to, side)) continue;
        const Fixed out = feet(to).x + enemy::spot_spacing * side;
        if (attempt({from, to, jump_height_, out, ticks(wait)})) return true;
    }
    return false;
}

// Links a ledge to and from each surface near it.
void Navigation::Baker::link_around(SpotId ledge, int direction) {
    const Vec2 edge = feet(ledge);
    const int columns = (lesser(reach(jump_height_, -search_depth), widest_search) * 2).floor();
    const Fixed lowest = edge.y - greater(search_depth, jump_height_ + 1);
    const Fixed highest = edge.y + jump_height_ + motor_.rules.step_height;

    // The best spots are a stride or two out from the edge.
    std::vector<std::tuple<std::uint32_t, int, SpotId>> near;
    for (int offset = -1; offset <= columns; ++offset) {
        const auto ids = map_.column(enemy::column_of(edge.x) + offset * direction);
        auto id = std::ranges::partition_point(ids, [&](SpotId at) { return feet(at).y < lowest; });
        for (; id != ids.end() && feet(*id).y <= highest; ++id) {
            if (surface(*id) == surface(ledge)) continue;
            near.emplace_back(surface(*id), offset <= 2 ? (2 - offset) * 2 : offset * 2 - 5, *id);
        }
    }
    std::ranges::sort(near);

    int tries = 0;
    bool leaves = false;
    bool arrives = false;
    for (std::size_t index = 0; index < near.size(); ++index) {
        const auto [other, rank, spot] = near[index];
        if (index == 0 || other != std::get<0>(near[index - 1])) {
            tries = 0;
            leaves = arrives = false;
        }
        if (++tries > tries_a_surface) continue;
        // What is higher is linked from its own ledges.
        if (feet(spot).y > edge.y + motor_.rules.step_height) continue;
        leaves = leaves || connect(ledge, spot);
        arrives = arrives || connect(spot, ledge);
    }
}

// Steps off a ledge, to land wherever the fall ends.
void Navigation::Baker::link_far_below(SpotId ledge, int direction) {
    std::uint32_t last = surface(ledge);
    const int clear = (motor_.size.x + enemy::spot_spacing).ceil();
    for (const int columns : {clear - 1, clear, clear + 2, clear + 5}) {
        const Vec2 out = feet(ledge) + Vec2{enemy::spot_spacing * (columns * direction), -1};
        const auto below = map_.spot_under(out);
        if (!below || surface(*below) == last || feet(ledge).y - feet(*below).y <= search_depth) {
            continue;
        }
        if (attempt({ledge, *below})) last = surface(*below);
    }
}

// Down through a one-way platform, and back up.
void Navigation::Baker::link_through(SpotId spot) {
    const auto ids = map_.column(enemy::column_of(feet(spot).x));
    const auto self =
        std::ranges::partition_point(ids, [&](SpotId at) { return feet(at).y < feet(spot).y; });
    if (self == ids.begin()) return;
    const SpotId below = *(self - 1);
    const auto fall = play({.from = spot, .to = below, .drops_through = true});
    if (fall) map_.links_.push_back(*fall);
    connect(below, spot);
}

void Navigation::Baker::index_links() {
    std::vector<Link>& links = map_.links_;
    std::ranges::stable_sort(
        links, {}, [](const Link& link) { return std::tuple{link.from, link.to, link.ticks}; });
    const auto same_ends = [](const Link& a, const Link& b) {
        return a.from == b.from && a.to == b.to;
    };
    links.erase(std::unique(links.begin(), links.end(), same_ends), links.end());
    links.shrink_to_fit();

    map_.first_link_.assign(map_.spots_.size() + 1, 0);
    for (const Link& link : links) ++map_.first_link_[link.from + 1];
    std::partial_sum(map_.first_link_.begin(), map_.first_link_.end(), map_.first_link_.begin());
}

void Navigation::Baker::bake() {
    if (!motor_.flies && map_.speed_ >= slowest_speed) find_spots();
    join_surfaces();
    SpotId run = 0;
    for (SpotId spot = 0; spot < map_.spots_.size(); ++spot) {
        for (const int direction : {-1, 1}) {
            if (!is_ledge(spot, direction)) continue;
            link_around(spot, direction);
            link_far_below(spot, direction);
        }
        // Each stretch of one-way platform gets links from its first spot on.
        if (spot > 0 && surface(spot) != surface(spot - 1)) run = 0;
        run = is_one_way(spot) ? run + 1 : 0;
        if (run % one_way_spacing == 1) link_through(spot);
    }
    index_links();
}

}  // namespace footwork

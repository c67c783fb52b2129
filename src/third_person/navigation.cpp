#include <footwork/third_person/navigation.hpp>

#include <algorithm>
#include <deque>

#include "third_person/surroundings.hpp"

namespace footwork::third_person {

/// No body drops farther than this by choice.
constexpr float deepest_drop = 8;

struct Column {
    int x = 0;
    int z = 0;

    static Column of(Vec3 point) {
        return {static_cast<int>(std::floor(point.x / Navigation::spacing)),
                static_cast<int>(std::floor(point.z / Navigation::spacing))};
    }
    [[nodiscard]] Column beyond(Column way, int times = 1) const {
        return {x + way.x * times, z + way.z * times};
    }
    [[nodiscard]] std::uint64_t key() const {
        return std::uint64_t{static_cast<std::uint32_t>(x)} << 32 | static_cast<std::uint32_t>(z);
    }
    /// A little off the middle, since levels are often built on a grid.
    [[nodiscard]] Vec3 centre() const {
        return Vec3{static_cast<float>(x) + 0.51F, 0, static_cast<float>(z) + 0.49F} *
               Navigation::spacing;
    }
};

/// Each diagonal lies between its two axes.
constexpr std::array<Column, 8> compass{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

class Navigation::Baker {
public:
    Baker(Navigation& made, const World& world)
        : made_(made),
          world_(world),
          radius_(static_cast<float>(made.body_.tuning().radius)),
          height_(static_cast<float>(made.body_.tuning().height)),
          step_(static_cast<float>(made.body_.tuning().step_height)),
          jump_height_(static_cast<float>(made.options_.jump_height)) {
        constexpr float far = 1e5F;
        world.each_solid({{-far, -far, -far}, {far, far, far}}, [&](const Solid& solid) {
            bounds_.add(solid.box.low);
            bounds_.add(solid.box.high);
        });
    }

    void spread_from(Vec3 start) {
        for (const Column way : compass) {
            const auto [first, count] = spots_of(Column::of(start).beyond(way));
            for (SpotId spot = first; spot < first + count; ++spot) {
                const Vec3 offset = made_.spots_[spot] - start;
                if (offset.y > 1 || world_.ray(start + upward(height_ / 2), offset)) continue;
                enqueue(spot);
                break;
            }
        }
        for (; !waiting_.empty() && linked_ < most_spots; waiting_.pop_front(), ++linked_)
            link_up(waiting_.front());
    }

private:
    void enqueue(SpotId spot) {
        if (!seen_[spot]) waiting_.push_back(spot);
        seen_[spot] = true;
    }

    /// Highest first.
    Range spots_of(Column column) {
        const auto [entry, is_new] = made_.columns_.try_emplace(column.key());
        Range& range = entry->second;
        if (!is_new || bounds_.empty()) return range;
        range.first = static_cast<SpotId>(made_.spots_.size());
        for (float top = bounds_.high.y + 1; top > bounds_.low.y;) {
            const float depth = top - bounds_.low.y + 1;
            const auto hit = world_.ray(column.centre() + upward(top), upward(-depth));
            if (!hit) break;
            const Vec3 floor = column.centre() + upward(top - hit->share * depth);
            // A ray that starts inside a solid with a volume meets it at once.
            const bool is_floor = hit->share > 0 && hit->normal.y >= made_.body_.least_rise();
            top = floor.y - (hit->share > 0 ? 0.02F : height_ / 2);
            const std::optional<Vec3> feet = is_floor ? room_at(floor) : std::nullopt;
            if (!feet) continue;
            made_.spots_.push_back(*feet);
            made_.ranges_.emplace_back();
            seen_.push_back(false);
            homes_.push_back(column);
            ++range.count;
        }
        return range;
    }

    /// `floor`, or a place just beside it if a wall is too near. What is under a step is no wall.
    [[nodiscard]] std::optional<Vec3> room_at(Vec3 floor) const {
        const Vec3 lifted = floor + upward(step_ + 0.01F);
        const float height = std::max(height_ - step_, 2 * radius_);
        Surroundings around(world_, radius_ + 0.01F, height + 0.02F, 0);
        around.gather(lifted, spacing);
        const std::optional<Vec3> free = around.pushed_out(lifted, spacing * 0.7F, 1);
        if (free == lifted) return floor;
        if (!free || std::abs(free->y - lifted.y) > 0.1F) return std::nullopt;
        const auto hit = world_.ray(*free, upward(-2 * step_ - 0.1F));
        if (!hit || hit->normal.y < made_.body_.least_rise()) return std::nullopt;
        return *free - upward(hit->share * (2 * step_ + 0.1F));
    }

    void link_up(SpotId spot) {
        const auto first = static_cast<std::uint32_t>(made_.links_.size());
        start_.reset();
        std::array<bool, compass.size()> walks{};
        for (std::size_t way = 0; way < compass.size(); ++way)
            walks[way] = walk(spot, compass[way]);
        for (std::size_t way = 0; way < compass.size(); ++way) {
            const bool is_beside_a_walk = way % 2 == 1 && (walks[way - 1] || walks[(way + 1) % 8]);
            if (!walks[way] && !is_beside_a_walk) leap(spot, compass[way]);
        }
        made_.ranges_[spot] = {first, static_cast<std::uint32_t>(made_.links_.size()) - first};
    }

    bool walk(SpotId from, Column way) {
        const auto [first, count] = spots_of(homes_[from].beyond(way));
        const Vec3 feet = made_.spots_[from];
        for (SpotId to = first; to < first + count; ++to) {
            const Vec3 offset = made_.spots_[to] - feet;
            const float distance = length(horizontal(offset));
            if (std::abs(offset.y) > 2 * step_ + distance) continue;
            const Capsule capsule =
                Capsule::standing_at(feet + upward(0.01F), radius_ - 0.002F, height_);
            const bool is_plain =
                std::abs(offset.y) < 0.005F && world_.sweep(capsule, offset) == 1 &&
                world_.ray(feet + offset / 2 + upward(0.02F), upward(-0.04F)).has_value();
            if (is_plain) {
                const double seconds = distance / made_.options_.speed;
                add({from, to, 0, static_cast<std::uint16_t>(ticks_in(seconds) + 1)});
                return true;
            }
            if (has_view(from, to, 0) && play(from, to, 0)) return true;
        }
        return false;
    }

    /// Tries for the nearest landing on each floor that lies that way.
    void leap(SpotId from, Column way) {
        const double gravity = made_.body_.tuning().gravity;
        const double seconds = 2 * std::sqrt(2 * (jump_height_ + 1) / gravity);
        const int columns =
            std::min(static_cast<int>(made_.options_.speed * seconds / spacing), 16);
        std::vector<float> floors;
        int tries = 5;
        for (int distance = 1; distance <= columns + 2 && tries > 0; ++distance) {
            const auto [first, count] = spots_of(homes_[from].beyond(way, distance));
            for (SpotId to = first; to < first + count; ++to) {
                const float rise = made_.spots_[to].y - made_.spots_[from].y;
                const auto is_same = [&](float floor) { return std::abs(floor - rise) < 0.8F; };
                if (rise > jump_height_ || rise < -deepest_drop ||
                    std::ranges::any_of(floors, is_same))
                    continue;
                const float low = std::min(std::max(rise, 0.0F) + 0.6F, jump_height_);
                if (!has_view(from, to, 0) && !has_view(from, to, jump_height_)) continue;
                --tries;
                if ((rise < -step_ && play(from, to, 0)) || play(from, to, low) ||
                    play(from, to, jump_height_))
                    floors.push_back(rise);
            }
        }
    }

    /// Whether there is open air above both spots and between them, `rise` up or at the higher.
    [[nodiscard]] bool has_view(SpotId from, SpotId to, float rise) const {
        const Vec3 start = made_.spots_[from] + upward(height_ / 2);
        const Vec3 end = made_.spots_[to] + upward(height_ / 2);
        const float top = std::max(start.y + rise, end.y);
        const Vec3 over_start = horizontal(start) + upward(top);
        const Vec3 over_end = horizontal(end) + upward(top);
        return !world_.ray(over_start, over_end - over_start) &&
               (top == end.y || !world_.ray(over_end, end - over_end)) &&
               (top == start.y || !world_.ray(start, over_start - start));
    }

    /// Adds the link if the body really gets there.
    bool play(SpotId from, SpotId to, float jump_height) {
        const Body& body = made_.body_;
        const Vec3 target = made_.spots_[to];
        if (!start_) start_ = standing_at(from);
        BodyState state = *start_;
        Link link{from, to, static_cast<float>(std::sqrt(2 * body.tuning().gravity * jump_height))};
        state.velocity.y = link.launch_speed;
        const float lowest = std::min(target.y, state.position.y) - step_ - 0.1F;
        const int longest =
            ticks_in(3 + 2 * length(target - state.position) / made_.options_.speed);
        while (state.crushed == 0 && state.position.y > lowest && ++link.ticks < longest) {
            const Vec3 stride = made_.stride_to(state, target, made_.options_.speed);
            body.move(state, world_, stride);
            link.flies = link.flies || !state.grounded();
            if (made_.stands_at(state, to)) {
                add(link);
                return true;
            }
            if (state.grounded() && dot(state.achieved, stride) <= dot(stride, stride) / 10) break;
        }
        return false;
    }

    /// On a stair or a slope the round foot rests above the floor under its middle.
    [[nodiscard]] BodyState standing_at(SpotId spot) const {
        const Vec3 above = made_.spots_[spot] + upward(step_ + 0.01F);
        const float fall = world_.sweep(above + upward(radius_), upward(-step_ - 0.02F), radius_) *
                           (step_ + 0.02F);
        BodyState state = made_.body_.place(world_, above - upward(fall));
        if (const auto floor = world_.ray(above, upward(-step_ - 0.05F));
            floor && !state.grounded()) {
            state.ground = floor->solid;
            state.footing = made_.spots_[spot].y - state.position.y;
        }
        return state;
    }

    void add(const Link& link) {
        made_.links_.push_back(link);
        enqueue(link.to);
    }

    [[nodiscard]] int ticks_in(double seconds) const {
        return static_cast<int>(std::min(seconds * made_.options_.rate.hertz(), 30'000.0));
    }

    Navigation& made_;
    const World& world_;
    float radius_;
    float height_;
    float step_;
    float jump_height_;
    Box3 bounds_;
    /// For each spot.
    std::vector<bool> seen_;
    std::vector<Column> homes_;
    std::deque<SpotId> waiting_;
    std::size_t linked_ = 0;
    /// A body on the spot that is being linked up.
    std::optional<BodyState> start_;
};

Navigation::Navigation(const BodyTuning& body, const Options& options, const World& world,
                       std::span<const Vec3> starts)
    : body_(body, options.rate), options_(options) {
    options_.speed = std::max(options.speed, 0.1);
    Baker baker{*this, world};
    for (const Vec3 start : starts) baker.spread_from(start);
}

std::optional<SpotId> Navigation::spot_near(const World& world, Vec3 feet, float depth) const {
    const Vec3 knee = upward(static_cast<float>(body_.tuning().height / 2));
    std::optional<SpotId> nearest;
    float least = Box3::endless;
    const auto look_in = [&](Column column) {
        const auto found = columns_.find(column.key());
        if (found == columns_.end()) return;
        const auto [first, count] = found->second;
        for (SpotId spot = first; spot < first + count; ++spot) {
            const Vec3 offset = spots_[spot] - feet;
            if (ranges_[spot].count == 0 || offset.y > 0.6F || offset.y < -depth ||
                length(offset) >= least || world.ray(feet + knee, offset))
                continue;
            least = length(offset);
            nearest = spot;
        }
    };
    look_in(Column::of(feet));
    for (const Column way : compass) look_in(Column::of(feet).beyond(way));
    return nearest;
}

Vec3 Navigation::stride_to(const BodyState& state, Vec3 target, double speed) const {
    const Vec3 exact =
        horizontal(target - state.position) * static_cast<float>(options_.rate.hertz());
    return length(exact) <= speed ? exact : normalized(exact) * static_cast<float>(speed);
}

bool Navigation::stands_at(const BodyState& state, SpotId spot) const {
    const Vec3 offset = spots_[spot] - state.position;
    return state.grounded() && length(horizontal(offset)) < 0.03F &&
           std::abs(offset.y) < body_.tuning().step_height + 0.1;
}

}  // namespace footwork::third_person

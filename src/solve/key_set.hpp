#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/cache.hpp"

namespace footwork::solver {

/// A set of well-mixed hashes, at a quarter of the size and time of a standard one.
class KeySet {
public:
    /// False if it was there already.
    bool insert(std::uint64_t key) {
        if (size_ * 3 >= slots_.size() * 2) {
            size_ = 0;
            for (const std::uint64_t old : std::exchange(slots_, Slots(slots_.size() * 2))) {
                if (old != vacant) place(old);
            }
        }
        return place(key == vacant ? 1 : key);
    }

    [[nodiscard]] bool contains(std::uint64_t key) const {
        return slots_[slot_of(key == vacant ? 1 : key)] != vacant;
    }

    /// Starts to fetch where it would go, since a large set does not fit in a cache.
    void expect(std::uint64_t key) const {
        prefetch(slots_[static_cast<std::size_t>(key & (slots_.size() - 1))]);
    }

    /// With room to grow once.
    [[nodiscard]] std::size_t bytes() const { return slots_.size() * sizeof(std::uint64_t) * 3; }

private:
    using Slots = std::vector<std::uint64_t>;
    static constexpr std::uint64_t vacant = 0;

    /// Where it is, or would go.
    [[nodiscard]] std::size_t slot_of(std::uint64_t key) const {
        const std::size_t mask = slots_.size() - 1;
        auto at = static_cast<std::size_t>(key & mask);
        while (slots_[at] != vacant && slots_[at] != key) at = (at + 1) & mask;
        return at;
    }

    bool place(std::uint64_t key) {
        if (std::exchange(slots_[slot_of(key)], key) == key) return false;
        ++size_;
        return true;
    }

    Slots slots_ = Slots(1024);
    std::size_t size_ = 0;
};

}  // namespace footwork::solver

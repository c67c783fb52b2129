#pragma once

#include <vector>

#include <footwork/hammer/climb.hpp>

namespace footwork::hammer {

/// A guess at how far each place is from a flag, for a pot that gets on by what its hammer holds.
class ClimbGuide {
public:
    explicit ClimbGuide(const Climb& climb);

    /// In metres, where a metre with nothing to hold counts for several.
    [[nodiscard]] double distance(Point pot) const;

private:
    enum class Hold : std::uint8_t { floor, wall, none, rock };

    [[nodiscard]] Point centre(int column, int row) const;
    [[nodiscard]] bool has(int column, int row) const;
    [[nodiscard]] std::size_t index(int column, int row) const;
    void mark_holds(const Climb& climb);
    void mark_reach(const Climb& climb, Point grip, Hold hold);
    void spread(const Climb& climb);

    Point corner_;
    double cell_ = 0.5;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Hold> holds_;
    std::vector<double> distances_;
};

}  // namespace footwork::hammer

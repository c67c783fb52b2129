#pragma once

#include <filesystem>
#include <string>

#include "painter.hpp"

namespace footwork::assets {

/// Of sprites and terrain: twice what a 720-pixel window shows.
inline constexpr int pixels_per_tile = 96;

/// Collects animations, and saves them as Aseprite exports a packed, trimmed sheet.
class Sheet {
public:
    /// `phase` runs from 0 to just under 1 in a loop, and from 0 to 1 in a clip played once.
    using Draw = std::function<void(const Painter&, double phase)>;

    /// Frames are drawn with the feet at (0, 0), and may extend `reach` tiles each way. `body`
    /// is the size that the pictures are drawn for.
    Sheet(Spot body, double reach) : body_(body), reach_(reach) {}

    void loop(const std::string& tag, int frames, double seconds, const Draw& draw);
    void once(const std::string& tag, int frames, double seconds, const Draw& draw);
    void still(const std::string& tag, const std::function<void(const Painter&)>& draw);

    /// Writes `file` with the endings .png and .json.
    void save(std::filesystem::path file) const;

private:
    struct Frame {
        Image image;
        /// What trimming took from the left and the top.
        int left;
        int top;
        long milliseconds;
    };

    void add(const std::string& tag, int frames, double seconds, bool loops, const Draw& draw);
    [[nodiscard]] int side() const { return 2 * static_cast<int>(reach_ * pixels_per_tile); }

    Spot body_;
    double reach_;
    std::vector<Frame> frames_;
    std::vector<std::string> tags_;
};

}  // namespace footwork::assets

#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include <footwork/core/hash.hpp>

namespace footwork {

struct ClipFrame {
    /// Which picture to show: its place in your sheet.
    int image = 0;
    /// Must be above zero.
    double seconds = 0.1;
    /// A foot comes down as this frame begins.
    bool footstep = false;
};

/// Pictures in the order that they are played.
struct Clip {
    std::string name;
    std::vector<ClipFrame> frames;
    /// A clip that does not loop stays on its last frame.
    bool loops = true;

    /// The length of one pass.
    [[nodiscard]] double seconds() const;
    /// The place in `frames` of the one that shows `time` seconds into a pass; the last after that.
    [[nodiscard]] std::size_t frame_at(double time) const;
};

/// The clips of one kind of character, shared by all of them.
class ClipSet {
public:
    /// Replaces any clip of the same name. A clip with no frames is ignored.
    void add(Clip clip);
    /// The clip whose name has this id, or null. It lasts until the next `add`.
    [[nodiscard]] const Clip* find(NameId name) const;
    [[nodiscard]] std::span<const Clip> clips() const { return clips_; }

private:
    std::vector<NameId> names_;
    std::vector<Clip> clips_;
};

}  // namespace footwork

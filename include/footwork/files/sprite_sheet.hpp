#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <footwork/core/result.hpp>
#include <footwork/core/space.hpp>
#include <footwork/presentation/clip.hpp>

namespace footwork::files {

/// One picture of a sheet. In pixels, y down.
struct SheetFrame {
    /// Where it is in the image.
    Rect source;
    /// Where that part goes in the sprite's canvas, which trimming may have cut down.
    Rect place;
};

/// A sprite sheet as Aseprite exports it.
struct SpriteSheet {
    std::filesystem::path image;
    /// `ClipFrame::image` is an index in these.
    std::vector<SheetFrame> frames;
    /// One for each tag, in the file's order and under the author's name; names may repeat. With
    /// no tags there is one, called "idle", of every frame.
    std::vector<Clip> clips;
    /// The slice called "body", "hitbox" or "collider": the part of the canvas that collides.
    std::optional<Rect> body;
};

/// Reads the JSON of File > Export Sprite Sheet, in hash or array form. It checks that the image
/// exists but does not open it.
[[nodiscard]] Result<SpriteSheet> read_sprite_sheet(const std::filesystem::path& path);

/// The states of the hero and the enemies that `clips_for_states` finds a clip for.
[[nodiscard]] std::vector<std::string_view> clip_states();

/// The sheet's clips, and with them one for every built-in state of the hero and the enemies:
/// the tag that `chosen` gives for that state, or else one with a usual name for it, such as "Walk"
/// for "run", or else the clip of a like state. A chosen tag that is not there is an error.
[[nodiscard]] Result<ClipSet> clips_for_states(
    const SpriteSheet& sheet, const std::map<std::string, std::string>& chosen = {});

}  // namespace footwork::files

#include <footwork/files/sprite_sheet.hpp>

#include <algorithm>
#include <array>

#include "files/text.hpp"

namespace footwork::files {
namespace {

enum class Play { as_tagged, loop, stride, once };

struct StateClip {
    std::string_view state;
    /// What artists call it, best first, with the words of each run together.
    std::string_view names;
    /// An earlier row, for a sheet that has none of the names.
    std::string_view stand_in;
    Play play;
};

constexpr StateClip state_clips[] = {
    {"idle", "idle stand standing wait rest default", "", Play::loop},
    {"walk", "walk walking move moving patrol fly flying run running", "idle", Play::stride},
    {"run", "run running sprint chase charge", "walk", Play::stride},
    {"air", "air airborne", "run", Play::as_tagged},
    {"kneel", "kneel crouch crouching crouchidle duck ducking", "idle", Play::as_tagged},
    {"crawl", "crawl crawling crouchwalk crouchmove sneak", "kneel", Play::stride},
    {"hang", "hang hanging ledge ledgegrab ledgehang grab", "air", Play::as_tagged},
    {"climb", "climb climbing ladder", "hang", Play::loop},
    {"swim", "swim swimming", "walk", Play::loop},
    {"wall_slide", "wallslide wallgrab wallcling", "hang", Play::as_tagged},
    {"wall_jump", "walljump jump", "air", Play::once},
    {"air_jump", "airjump doublejump flip jump", "air", Play::as_tagged},
    {"dash", "dash roll dodge slide", "run", Play::as_tagged},
    {"attack", "attack slash swing strike punch kick action", "idle", Play::once},
    {"hurt", "hurt hit takehit damage damaged", "idle", Play::once},
    {"dead", "dead death die dying", "hurt", Play::once},
    {"hide", "hide hiding shell", "kneel", Play::once},
    {"sting", "sting", "attack", Play::once},
};

std::string run_together(std::span<const std::string> words) {
    std::string text;
    for (const std::string& word : words) text += word;
    return text;
}

/// How well a tag such as "Hero_Walk_Right" stands for `name`; 0 is not at all.
int fit(const std::vector<std::string>& words, std::string_view name) {
    const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
    if (run_together(words) == name) return 5;
    bool found = has(name);
    for (std::size_t i = 1; i < words.size(); ++i) found = found || words[i - 1] + words[i] == name;
    // "Wall jump" is no jump, and "crouch walk" no walk.
    for (const std::string_view other : {"wall", "crouch", "double"}) {
        if (has(other) && !name.starts_with(other)) return 0;
    }
    if (!found) return 0;
    if (has("right") || has("side")) return 4;
    return has("left") || has("up") || has("down") ? 2 : 3;
}

const Clip* usual_clip(const SpriteSheet& sheet, std::string_view names) {
    const Clip* best = nullptr;
    int best_fit = 0;
    for (const std::string& name : words_of(names)) {
        for (const Clip& clip : sheet.clips) {
            const int clip_fit = fit(words_of(clip.name), name);
            if (clip_fit <= best_fit) continue;
            best = &clip;
            best_fit = clip_fit;
        }
    }
    return best;
}

/// The air clip is scrubbed, so a rise and a fall that were drawn apart get half of it each.
Clip rise_and_fall(const SpriteSheet& sheet) {
    Clip air;
    for (const char* names : {"jump jumping rise", "fall falling"}) {
        const Clip* half = usual_clip(sheet, names);
        if (half == nullptr) continue;
        const double length = half->seconds();
        for (const ClipFrame& frame : half->frames) {
            air.frames.push_back({frame.image, frame.seconds / length / 2});
        }
    }
    return air;
}

Clip played_as(Clip clip, const StateClip& row, bool stands_in) {
    clip.name = row.state;
    if (row.play != Play::as_tagged) clip.loops = row.play != Play::once;
    const auto is_step = [](const ClipFrame& frame) { return frame.footstep; };
    if (row.play == Play::stride && std::ranges::none_of(clip.frames, is_step)) {
        clip.frames.front().footstep = true;
        clip.frames[clip.frames.size() / 2].footstep = true;
    } else if (row.play != Play::stride && stands_in) {
        for (ClipFrame& frame : clip.frames) frame.footstep = false;
    }
    return clip;
}

}  // namespace

std::vector<std::string_view> clip_states() {
    std::vector<std::string_view> states;
    for (const StateClip& row : state_clips) states.push_back(row.state);
    return states;
}

Result<ClipSet> clips_for_states(const SpriteSheet& sheet,
                                 const std::map<std::string, std::string>& chosen) {
    ClipSet set;
    std::vector<std::string_view> tags;
    for (const Clip& clip : sheet.clips) {
        if (set.find(name_id(clip.name)) == nullptr) set.add(clip);
        tags.push_back(clip.name);
    }
    if (set.clips().empty()) return Error{.message = "the sheet has no frames"};

    for (const auto& [state, tag] : chosen) {
        const auto found = std::ranges::find(
            sheet.clips, snake_case(tag), [](const Clip& clip) { return snake_case(clip.name); });
        if (found == sheet.clips.end()) {
            return Error{
                .place = "clips." + state,
                .message = "the sheet has no tag " + in_quotes(tag) + "; " + suggest(tag, tags)};
        }
        set.add({state, found->frames, found->loops});
    }

    const Clip air = rise_and_fall(sheet);
    for (const StateClip& row : state_clips) {
        const Clip* own = chosen.contains(std::string{row.state}) ? set.find(name_id(row.state))
                                                                  : usual_clip(sheet, row.names);
        if (own == nullptr && row.state == "air" && !air.frames.empty()) own = &air;
        const Clip* like = row.stand_in.empty() ? &set.clips()[0] : set.find(name_id(row.stand_in));
        set.add(played_as(own != nullptr ? *own : *like, row, own == nullptr));
    }
    return set;
}

}  // namespace footwork::files

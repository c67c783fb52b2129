#include <footwork/files/sprite_sheet.hpp>

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include <footwork/files/file.hpp>

#include "files/read/node.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

constexpr std::size_t file_limit = 32 * megabyte;
/// Aseprite's own limit.
constexpr std::size_t frame_limit = 65535;
constexpr std::size_t tag_limit = 4096;
constexpr std::size_t played_frame_limit = 1'000'000;

constexpr std::array<std::string_view, 4> directions{"forward", "reverse", "pingpong",
                                                     "pingpong_reverse"};

/// Tags count frames by their place in the file, which a parsed table does not keep.
std::vector<std::string> frame_names_in_order(const std::string& text) {
    using nlohmann::json;
    std::vector<std::string> names;
    bool in_frames = false;
    std::ignore = json::parse(text, [&](int depth, json::parse_event_t event, const json& value) {
        if (event == json::parse_event_t::key && depth == 1) in_frames = value == "frames";
        if (event == json::parse_event_t::key && depth == 2 && in_frames) names.push_back(value);
        return depth == 0;
    });
    return names;
}

/// A tool that sorts keys puts "run 10" before "run 2". Names that differ only in their last number
/// still tell the order.
void sort_if_numbered(std::vector<std::string>& names) {
    constexpr const char* digits = "0123456789";
    const auto less_number = [](const std::string& name) {
        const std::size_t end = name.find_last_of(digits) + 1;
        const std::size_t start = name.substr(0, end).find_last_not_of(digits) + 1;
        return std::pair{name.substr(0, start), name.substr(end)};
    };
    if (std::ranges::adjacent_find(names, std::not_equal_to{}, less_number) != names.end()) return;
    std::ranges::sort(names, {}, [](const std::string& name) {
        return std::pair{name.size(), std::string_view{name}};
    });
}

std::vector<Node> frame_nodes(Node frames, const std::string& text) {
    if (!frames.is_table()) return frames.items();
    const auto members = frames.members();
    check_limit(members.size(), frame_limit, "frames");
    const std::map<std::string, Node> by_name(members.begin(), members.end());
    std::vector<Node> nodes;
    std::vector<std::string> names = frame_names_in_order(text);
    sort_if_numbered(names);
    for (const std::string& name : names) {
        if (const auto found = by_name.find(name); found != by_name.end()) {
            nodes.push_back(found->second);
        }
    }
    if (nodes.size() != by_name.size()) {
        refuse("two frames have one name; put {frame} in the item filename, or export an array");
    }
    return nodes;
}

Rect rect_of(Node node) {
    return {node["x"].number(), node["y"].number(), 1.0 * node["w"].size(), 1.0 * node["h"].size()};
}

SheetFrame frame_of(Node node) {
    if (node["rotated"].is_on()) refuse("is rotated in the image; pack the sheet with no rotation");
    const Rect source = within("'frame'", [&] { return rect_of(node["frame"]); });
    const Node place = node["spriteSourceSize"];
    // The export's inner padding is in `source`, evenly on each side, but not in `place`.
    const double left = place["x"].number() - (source.width - place["w"].number(source.width)) / 2;
    const double top = place["y"].number() - (source.height - place["h"].number(source.height)) / 2;
    return {source, {left, top, source.width, source.height}};
}

std::pair<int, int> span_of(Node tag, std::size_t frame_count) {
    const int first = tag["from"].whole();
    const int last = tag["to"].whole();
    if (first < 0 || last < first || static_cast<std::size_t>(last) >= frame_count) {
        refuse("runs from frame " + std::to_string(first) + " to " + std::to_string(last) +
               ", but the frames are 0 to " + std::to_string(frame_count - 1) +
               "; export all frames, with Ignore Empty off");
    }
    return {first, last};
}

Clip clip_of(Node tag, const std::vector<ClipFrame>& frames) {
    const auto [first, last] = span_of(tag, frames.size());
    const std::string direction = lower_case(trimmed(tag["direction"].text("forward")));
    if (std::ranges::find(directions, direction) == directions.end()) {
        refuse("has the direction " + in_quotes(direction) + "; " + suggest(direction, directions));
    }
    std::vector<ClipFrame> pass(frames.begin() + first, frames.begin() + last + 1);
    if (direction.ends_with("reverse")) std::ranges::reverse(pass);
    const bool turns = direction.starts_with("pingpong") && pass.size() > 1;

    // As in Aseprite, each way of a ping-pong is one repeat, and its ends are not shown twice.
    const int repeats = tag["repeat"].whole();
    Clip clip{.name = tag["name"].text(), .frames = pass, .loops = repeats <= 0};
    const int passes = clip.loops ? (turns ? 2 : 1) : repeats;
    check_limit(passes * pass.size(), played_frame_limit, "frames in all tags");
    for (int done = 1; done < passes; ++done) {
        if (turns) std::ranges::reverse(pass);
        clip.frames.insert(clip.frames.end(), pass.begin() + (turns ? 1 : 0), pass.end());
    }
    if (clip.loops && turns) clip.frames.pop_back();
    return clip;
}

bool is_named(Node node, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, snake_case(node["name"].text())) != names.end();
}

std::vector<Clip> clips_of(const std::vector<Node>& tags, std::vector<ClipFrame> frames) {
    check_limit(tags.size(), tag_limit, "tags");
    const auto place = [](Node tag) { return "tag " + in_quotes(tag["name"].text()); };
    const auto marks_step = [](Node tag) { return is_named(tag, {"footstep", "foot_step"}); };
    for (const Node tag : tags) {
        if (!marks_step(tag)) continue;
        within(place(tag), [&] { frames[span_of(tag, frames.size()).first].footstep = true; });
    }
    std::vector<Clip> clips;
    std::size_t played = 0;
    for (const Node tag : tags) {
        if (marks_step(tag)) continue;
        clips.push_back(within(place(tag), [&] { return clip_of(tag, frames); }));
        check_limit(played += clips.back().frames.size(), played_frame_limit, "frames in all tags");
    }
    if (clips.empty()) clips.push_back({"idle", std::move(frames)});
    return clips;
}

/// `link` is often a path on the artist's machine, or from the folder that Aseprite ran in.
std::filesystem::path find_image(const std::filesystem::path& sheet, const std::string& link) {
    const std::filesystem::path named = linked_path(sheet, link);
    const std::filesystem::path twin = std::filesystem::path{sheet}.replace_extension(".png");
    for (const auto& path : {named, sheet.parent_path() / named.filename(), twin}) {
        std::error_code unreadable;
        if (std::filesystem::is_regular_file(path, unreadable)) return path;
    }
    refuse("its image " + in_quotes((link.empty() ? twin : named).filename().string()) +
           " was not found; put it beside this file");
}

SpriteSheet sheet_of(const std::filesystem::path& path, const std::string& text) {
    if (text.size() > 5 && text.substr(4, 2) == "\xE0\xA5") {
        refuse("is Aseprite's own file; use File > Export Sprite Sheet with JSON Data ticked");
    }
    measure_json(text);
    const Tree tree = parse_json(text);
    const Node root{*tree};
    const std::vector<Node> nodes = frame_nodes(root["frames"], text);
    if (nodes.empty()) refuse("has no 'frames'; name the JSON Data of Aseprite's sheet export");
    check_limit(nodes.size(), frame_limit, "frames");

    SpriteSheet sheet;
    std::vector<ClipFrame> timed;
    for (const Node node : nodes) {
        within("frame " + std::to_string(timed.size()), [&] {
            sheet.frames.push_back(frame_of(node));
            const double milliseconds = node["duration"].number(100);
            if (milliseconds < 0) refuse("has a 'duration' below zero");
            timed.push_back({static_cast<int>(timed.size()), std::max(milliseconds, 1.0) / 1000});
        });
    }
    const Node meta = root["meta"];
    sheet.clips = clips_of(meta["frameTags"].items(), std::move(timed));
    for (const Node slice : meta["slices"].items()) {
        const std::vector<Node> keys = slice["keys"].items();
        if (keys.empty() || !is_named(slice, {"body", "hitbox", "hit_box", "collider"})) continue;
        sheet.body = within("slice " + in_quotes(slice["name"].text()),
                            [&] { return rect_of(keys[0]["bounds"]); });
    }
    sheet.image = find_image(path, meta["image"].text());
    return sheet;
}

}  // namespace

Result<SpriteSheet> read_sprite_sheet(const std::filesystem::path& path) {
    const Result<std::string> text = read_text(path, file_limit);
    if (!text) return text.error();
    try {
        return within_file(path.string(), [&] { return sheet_of(path, *text); });
    } catch (const Refusal& refusal) {
        return refusal.error;
    }
}

}  // namespace footwork::files

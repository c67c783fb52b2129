#include "sheet.hpp"

#include <fmt/ranges.h>

#include "output.hpp"

namespace footwork::assets {
namespace {

constexpr int sheet_width = 1024;
/// Clear pixels kept round each frame, so that its edge stays smooth when scaled.
constexpr int margin = 3;

struct Area {
    int x;
    int y;
    int width;
    int height;

    [[nodiscard]] std::string json() const {
        return fmt::format(R"({{"x":{},"y":{},"w":{},"h":{}}})", x, y, width, height);
    }
};

Area drawn_area(const Image& image) {
    int left = image.width();
    int top = image.height();
    int right = 0;
    int bottom = 0;
    for (int y = margin; y < image.height() - margin; ++y) {
        for (int x = margin; x < image.width() - margin; ++x) {
            if (image.at(x, y).alpha < 0.004) continue;
            left = std::min(left, x);
            right = std::max(right, x);
            top = std::min(top, y);
            bottom = std::max(bottom, y);
        }
    }
    if (left > right) return {0, 0, 1, 1};
    return {left - margin, top - margin, right - left + 1 + 2 * margin,
            bottom - top + 1 + 2 * margin};
}

Image cropped(const Image& image, const Area& area) {
    Image part{area.width, area.height};
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) part.at(x, y) = image.at(area.x + x, area.y + y);
    }
    return part;
}

}  // namespace

void Sheet::loop(const std::string& tag, int frames, double seconds, const Draw& draw) {
    add(tag, frames, seconds, true, draw);
}

void Sheet::once(const std::string& tag, int frames, double seconds, const Draw& draw) {
    add(tag, frames, seconds, false, draw);
}

void Sheet::still(const std::string& tag, const std::function<void(const Painter&)>& draw) {
    loop(tag, 1, 1, [&](const Painter& painter, double) { draw(painter); });
}

void Sheet::add(const std::string& tag, int frames, double seconds, bool loops, const Draw& draw) {
    tags_.push_back(fmt::format(R"({{"name":"{}","from":{},"to":{},"direction":"forward"{}}})", tag,
                                frames_.size(), frames_.size() + frames - 1,
                                loops ? "" : R"(,"repeat":"1")"));
    for (int frame = 0; frame < frames; ++frame) {
        Image image{side(), side()};
        draw({image, {side() / 2.0, side() / 2.0}, pixels_per_tile},
             static_cast<double>(frame) / (loops ? frames : frames - 1));
        const Area area = drawn_area(image);
        frames_.push_back(
            {cropped(image, area), area.x, area.y, std::lround(1000 * seconds / frames)});
    }
}

void Sheet::save(std::filesystem::path file) const {
    std::vector<Area> places;
    Area next{};
    int height = 0;
    for (const Frame& frame : frames_) {
        if (next.x + frame.image.width() > sheet_width) next = {0, height};
        places.push_back({next.x, next.y, frame.image.width(), frame.image.height()});
        next.x += frame.image.width();
        height = std::max(height, next.y + frame.image.height());
    }

    Image image{sheet_width, height};
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < frames_.size(); ++i) {
        const Frame& frame = frames_[i];
        image.paste(frame.image, places[i].x, places[i].y);
        lines.push_back(fmt::format(
            R"({{"frame":{},"trimmed":true,"spriteSourceSize":{},"sourceSize":{{"w":{},"h":{}}},)"
            R"("duration":{}}})",
            places[i].json(), Area{frame.left, frame.top, places[i].width, places[i].height}.json(),
            side(), side(), frame.milliseconds));
    }
    save_png(file.replace_extension(".png"), image);

    const int half_width = static_cast<int>(std::lround(body_.x * pixels_per_tile / 2));
    const int body_height = static_cast<int>(std::lround(body_.y * pixels_per_tile));
    const Area body{side() / 2 - half_width, side() / 2 - body_height, 2 * half_width, body_height};
    const std::string json = fmt::format(
        "{{\"frames\":[\n{}\n],\"meta\":{{\"image\":\"{}\",\"frameTags\":[\n{}\n],"
        "\"slices\":[{{\"name\":\"body\",\"keys\":[{{\"frame\":0,\"bounds\":{}}}]}}]}}}}\n",
        fmt::join(lines, ",\n"), file.filename().string(), fmt::join(tags_, ",\n"), body.json());
    save_bytes(file.replace_extension(".json"), json);
}

}  // namespace footwork::assets

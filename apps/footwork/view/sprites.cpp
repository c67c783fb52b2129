#include "view/sprites.hpp"

#include "view/plane.hpp"

namespace footwork::app {
using namespace plane;
namespace {

bool lies_in(const Rect& source, const Texture& image) {
    return source.x >= 0 && source.y >= 0 && source.x + source.width <= image.width() &&
           source.y + source.height <= image.height();
}

/// For a sheet that marks no body: the box round the ink of `frame`.
Rect guess_body(const files::SheetFrame& frame, const Image& image) {
    const auto [x, y, width, height] = frame.source;
    double top = height;
    double bottom = 0;
    double left = width;
    double right = 0;
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            const Colour pixel = image.at(static_cast<int>(x) + column, static_cast<int>(y) + row);
            if (pixel.alpha < 128) continue;
            top = std::min<double>(top, row);
            bottom = row + 1;
            left = std::min<double>(left, column);
            right = std::max(right, column + 1.0);
        }
    }
    if (bottom <= top) return frame.place;
    // Hair, hats and ears stand a little above what collides.
    const double body_height = (bottom - top) / 1.15;
    return {frame.place.x + left, frame.place.y + bottom - body_height, right - left, body_height};
}

}  // namespace

Filter filter_for(double pixels_per_tile) {
    return pixels_per_tile > 48 ? Filter::smooth : Filter::pixel_art;
}

Result<Sprites> Sprites::load(const std::filesystem::path& file,
                              const std::map<std::string, std::string>& chosen) {
    const Result<files::SpriteSheet> sheet = files::read_sprite_sheet(file);
    if (!sheet) return sheet.error();
    Result<ClipSet> clips = files::clips_for_states(*sheet, chosen);
    if (!clips) return Error{file.string(), clips.error().place, clips.error().message};
    Result<Texture> image =
        Texture::load(sheet->image, filter_for(sheet->body.value_or(Rect{}).height));
    if (!image) return image.error();
    for (std::size_t index = 0; index < sheet->frames.size(); ++index) {
        if (lies_in(sheet->frames[index].source, *image)) continue;
        return Error{file.string(), "frame " + std::to_string(index),
                     "lies outside the image; export the image and the JSON together"};
    }

    Sprites sprites;
    sprites.frames_ = sheet->frames;
    sprites.clips_ = *std::move(clips);
    if (sheet->body) {
        sprites.body_ = *sheet->body;
        sprites.texture_ = *std::move(image);
        return sprites;
    }
    // Only a guess at the body needs the pixels themselves.
    const Result<Image> pixels = load_image(sheet->image);
    if (!pixels) return pixels.error();
    const int standing = sprites.clips_.find(name_id("idle"))->frames[0].image;
    sprites.body_ = guess_body(sheet->frames[standing], *pixels);
    sprites.texture_ = Texture{*pixels, filter_for(sprites.body_.height)};
    return sprites;
}

void Sprites::draw(Canvas& canvas, int image, const Placing& placing) const {
    const auto& [source, place] = frames_[image];
    const double unit = placing.size / body_.height;
    const Point scale{unit * std::abs(placing.stretch.x), unit * placing.stretch.y};
    const bool mirrored = placing.stretch.x < 0;
    const double ahead = place.x - (body_.x + body_.width / 2);
    const double left = mirrored ? -ahead - place.width : ahead;
    const double top = body_.y + body_.height - place.y;
    const double y = canvas.transform().y_up ? top - place.height : -top;
    canvas.draw(texture_, {.area{placing.feet.x + left * scale.x, placing.feet.y + y * scale.y,
                                 place.width * scale.x, place.height * scale.y},
                           .source = source,
                           .tint = placing.tint,
                           .flip_x = mirrored,
                           .radians = placing.radians,
                           .pivot{-left / place.width, top / place.height},
                           .flash = placing.flash});
}

void Sprites::draw(Canvas& canvas, std::string_view tag, const Placing& placing,
                   double seconds) const {
    const Clip* clip = clips_.find(name_id(tag));
    if (clip == nullptr) return;
    if (clip->loops) seconds = std::fmod(seconds, clip->seconds());
    draw(canvas, clip->frames[clip->frame_at(seconds)].image, placing);
}

void Sprites::draw_centred(Canvas& canvas, std::string_view tag, Placing placing,
                           double seconds) const {
    const double up = canvas.transform().y_up ? 1 : -1;
    const Point upright{-std::sin(placing.radians), up * std::cos(placing.radians)};
    placing.feet = placing.feet - upright * (placing.size * placing.stretch.y / 2);
    draw(canvas, tag, placing, seconds);
}

}  // namespace footwork::app

#include "files/images/aseprite_file.hpp"

#include <zlib.h>
#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "files/images/blend.hpp"
#include "files/limits.hpp"
#include "files/refusal.hpp"

namespace footwork::files::aseprite {
namespace {

[[noreturn]] void damaged(const std::string& cause) {
    refuse("not a readable Aseprite file (" + cause + "); save it again, or export a PNG");
}

/// Reads little-endian numbers, and never past its end.
class Cursor {
public:
    Cursor() = default;
    explicit Cursor(std::span<const std::byte> bytes) : rest_(bytes) {}

    std::span<const std::byte> take(std::size_t count) {
        if (count > rest_.size()) damaged("it is cut short");
        return std::exchange(rest_, rest_.subspan(count)).first(count);
    }
    std::uint8_t byte() { return std::to_integer<std::uint8_t>(take(1)[0]); }
    int word() {
        const int low = byte();
        return low | byte() << 8;
    }
    int signed_word() { return static_cast<std::int16_t>(word()); }
    std::uint32_t double_word() {
        const std::uint32_t low = word();
        return low | static_cast<std::uint32_t>(word()) << 16;
    }
    /// A frame or a chunk, whose length counts its own four bytes.
    Cursor block() { return Cursor{take(std::max(double_word(), 4U) - 4)}; }
    [[nodiscard]] std::size_t left() const { return rest_.size(); }

private:
    std::span<const std::byte> rest_;
};

struct Header {
    int width = 0;
    int height = 0;
    /// 4 for RGBA, 2 for grey and alpha, and 1 for an index in the palette.
    int pixel_bytes = 0;
    bool layers_have_opacity = false;
    /// Each group is painted by itself, and then blended as a layer is.
    bool composes_groups = false;
    int clear_index = 0;
};

Header read_header(Cursor& file) {
    Cursor fields{file.take(128)};
    fields.take(4);
    if (fields.word() != 0xA5E0) damaged("it is of another format");
    fields.take(2);
    Header header{fields.word(), fields.word()};
    const int depth = fields.word();
    if (depth != 8 && depth != 16 && depth != 32) damaged("its colour mode is unknown");
    header.pixel_bytes = depth / 8;
    const std::uint32_t flags = fields.double_word();
    header.layers_have_opacity = (flags & 1) != 0;
    header.composes_groups = (flags & 2) != 0;
    fields.take(10);
    header.clear_index = fields.byte();
    return header;
}

struct Cel {
    enum class Form : std::uint16_t { raw, linked, packed, tilemap };

    int x = 0;
    int y = 0;
    double opacity = 1;
    Form form = Form::raw;
    int z_index = 0;
    Cursor data;
};

struct Layer {
    bool is_shown = false;
    bool is_background = false;
    bool is_group = false;
    Blend blend = Blend::normal;
    double opacity = 1;
    std::uint32_t tileset = 0;
    /// Indices of the layers in a group.
    std::vector<int> members;
    std::optional<Cel> cel;
};

struct Tileset {
    std::uint32_t count = 0;
    int width = 0;
    int height = 0;
    /// One tile under another.
    std::vector<std::byte> pixels;
};

class Sprite {
public:
    explicit Sprite(Cursor file) : header_(read_header(file)) {
        Cursor frame = file.block();
        if (frame.word() != 0xF1FA) damaged("it has no frame");
        const std::uint32_t old_count = frame.word();
        frame.take(4);
        const std::uint32_t count = frame.double_word();
        for (std::uint32_t left = count != 0 ? count : old_count; left > 0; --left)
            read_chunk(frame.block());
    }

    Image picture() { return picture_of(top_layers_); }

private:
    void read_chunk(Cursor chunk) {
        switch (chunk.word()) {
            case 0x0004: return read_old_palette(chunk, 255);
            case 0x0011: return read_old_palette(chunk, 63);
            case 0x2004: return read_layer(chunk);
            case 0x2005: return read_cel(chunk);
            case 0x2019: return read_palette(chunk);
            case 0x2023: return read_tileset(chunk);
            default: return;
        }
    }

    void read_old_palette(Cursor chunk, int brightest) {
        if (has_new_palette_) return;
        const auto channel = [&] {
            return static_cast<std::uint8_t>(chunk.byte() * 255 / brightest);
        };
        std::size_t index = 0;
        for (int packets = chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            const int count = chunk.byte();
            for (int left = count != 0 ? count : 256; left > 0; --left)
                set_colour(index++, {channel(), channel(), channel()});
        }
    }

    void read_palette(Cursor chunk) {
        has_new_palette_ = true;
        chunk.take(4);
        const std::uint64_t first = chunk.double_word();
        const std::uint64_t last = chunk.double_word();
        chunk.take(8);
        for (std::uint64_t index = first; index <= last; ++index) {
            const bool has_name = (chunk.word() & 1) != 0;
            set_colour(index, {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()});
            if (has_name) chunk.take(chunk.word());
        }
    }

    void set_colour(std::uint64_t index, Colour colour) {
        if (index < palette_.size()) palette_[index] = colour;
    }

    void read_layer(Cursor chunk) {
        constexpr int visible = 1;
        constexpr int background = 8;
        constexpr int reference = 64;
        constexpr int group = 1;
        constexpr int tilemap = 2;
        const int flags = chunk.word();
        const int type = chunk.word();
        const std::size_t depth = chunk.word();
        chunk.take(4);
        Layer layer{.is_shown = (flags & (visible | reference)) == visible,
                    .is_background = (flags & background) != 0,
                    .is_group = type == group,
                    .blend = static_cast<Blend>(chunk.word())};
        const double opacity = chunk.byte() / 255.0;
        if (header_.layers_have_opacity || layer.is_group) layer.opacity = opacity;
        chunk.take(3);
        chunk.take(chunk.word());
        if (type == tilemap) layer.tileset = chunk.double_word();

        check_limit(layers_.size() + 1, limits::layers, "layers");
        check_limit(depth, limits::nesting, "nested groups");
        if (depth > open_groups_.size()) damaged("a layer is in no group");
        open_groups_.resize(depth);
        const auto index = static_cast<int>(layers_.size());
        (depth == 0 ? top_layers_ : layers_[open_groups_.back()].members).push_back(index);
        if (layer.is_group) open_groups_.push_back(index);
        layers_.push_back(std::move(layer));
    }

    void read_cel(Cursor chunk) {
        const std::size_t layer = chunk.word();
        if (layer >= layers_.size()) damaged("a cel is in no layer");
        Cel cel{chunk.signed_word(), chunk.signed_word(), chunk.byte() / 255.0,
                static_cast<Cel::Form>(chunk.word()), chunk.signed_word()};
        chunk.take(5);
        cel.data = chunk;
        // The first frame has no earlier one to link to.
        if (cel.form != Cel::Form::linked) layers_[layer].cel = cel;
    }

    void read_tileset(Cursor chunk) {
        constexpr std::uint32_t is_linked = 1;
        constexpr std::uint32_t is_held = 2;
        const std::uint32_t id = chunk.double_word();
        const std::uint32_t flags = chunk.double_word();
        Tileset tileset{chunk.double_word(), chunk.word(), chunk.word()};
        chunk.take(16);
        chunk.take(chunk.word());
        if ((flags & is_linked) != 0) chunk.take(8);
        if ((flags & is_held) == 0 || tileset.width == 0 || tileset.height == 0) return;
        if (tileset.count > 0) {
            chunk.take(4);
            tileset.pixels = inflated(chunk, 1.0 * tileset.count * tileset.width * tileset.height,
                                      header_.pixel_bytes);
        }
        check_limit(tilesets_.size() + 1, limits::layers, "tilesets");
        tilesets_[id] = std::move(tileset);
    }

    std::vector<std::byte> inflated(Cursor packed, double count, int item_bytes) {
        constexpr double best_compression = 1032;
        if (count * item_bytes > best_compression * static_cast<double>(packed.left()))
            damaged("it is cut short");
        pixels_.spend(static_cast<std::size_t>(count));
        std::vector<std::byte> plain(static_cast<std::size_t>(count) * item_bytes);
        const std::span<const std::byte> data = packed.take(packed.left());
        auto size = static_cast<uLongf>(plain.size());
        // Only the count matters: whatever follows the pixels is not needed.
        uncompress(reinterpret_cast<Bytef*>(plain.data()), &size,
                   reinterpret_cast<const Bytef*>(data.data()), static_cast<uLong>(data.size()));
        if (size < plain.size()) damaged("its pixels are damaged");
        return plain;
    }

    [[nodiscard]] Colour colour_at(std::span<const std::byte> pixels, std::size_t index,
                                   const Layer& layer) const {
        Cursor pixel{pixels.subspan(index * header_.pixel_bytes)};
        const std::uint8_t first = pixel.byte();
        if (header_.pixel_bytes == 4) return {first, pixel.byte(), pixel.byte(), pixel.byte()};
        if (header_.pixel_bytes == 2) return {first, first, first, pixel.byte()};
        return first == header_.clear_index && !layer.is_background ? clear : palette_[first];
    }

    /// Those of `members` that are shown, with a group's own in its place unless it is composed.
    void gather(const std::vector<int>& members, std::vector<int>& shown) const {
        for (const int index : members) {
            const Layer& layer = layers_[index];
            if (!layer.is_shown) continue;
            if (layer.is_group && !header_.composes_groups) {
                gather(layer.members, shown);
            } else if (layer.is_group || layer.cel) {
                shown.push_back(index);
            }
        }
    }

    Image picture_of(const std::vector<int>& members) {
        std::vector<int> shown;
        gather(members, shown);
        std::ranges::sort(shown, {}, [this](int index) {
            const int z_index = layers_[index].cel ? layers_[index].cel->z_index : 0;
            return std::pair{index + z_index, z_index};
        });
        const std::size_t area = std::size_t{1} * header_.width * header_.height;
        pixels_.spend(area);
        Image image{header_.width, header_.height, std::vector<Colour>(area, clear)};
        for (const int index : shown) {
            const Layer& layer = layers_[index];
            if (layer.is_group) {
                const Image group = picture_of(layer.members);
                lay(image, layer, {}, group.width, group.height,
                    [&](int x, int y) { return group.at(x, y); });
            } else if (layer.cel->form == Cel::Form::tilemap) {
                lay_tiles(image, layer);
            } else {
                lay_pixels(image, layer);
            }
        }
        return image;
    }

    /// `source` gives the cel's colour at a place that is counted from its own corner.
    template <class Source>
    void lay(Image& image, const Layer& layer, const Cel& cel, std::int64_t width,
             std::int64_t height, const Source& source) {
        const int left = std::max(cel.x, 0);
        const std::int64_t right = std::min<std::int64_t>(cel.x + width, image.width);
        const std::int64_t bottom = std::min<std::int64_t>(cel.y + height, image.height);
        for (int y = std::max(cel.y, 0); y < bottom && left < right; ++y) {
            for (int x = left; x < right; ++x) {
                Colour& pixel = image.pixels[y * image.width + x];
                pixel = blended(pixel, source(x - cel.x, y - cel.y), layer.blend,
                                layer.opacity * cel.opacity);
            }
        }
    }

    void lay_pixels(Image& image, const Layer& layer) {
        Cursor data = layer.cel->data;
        const std::int64_t width = data.word();
        const std::int64_t height = data.word();
        std::vector<std::byte> unpacked;
        if (layer.cel->form == Cel::Form::packed)
            unpacked = inflated(data, static_cast<double>(width * height), header_.pixel_bytes);
        const std::span<const std::byte> pixels =
            layer.cel->form == Cel::Form::packed ? unpacked
                                                 : data.take(width * height * header_.pixel_bytes);
        lay(image, layer, *layer.cel, width, height,
            [&](int x, int y) { return colour_at(pixels, y * width + x, layer); });
    }

    void lay_tiles(Image& image, const Layer& layer) {
        const auto found = tilesets_.find(layer.tileset);
        if (found == tilesets_.end()) damaged("a layer's tileset is not in it");
        const Tileset& tileset = found->second;
        Cursor data = layer.cel->data;
        const std::int64_t columns = data.word();
        const std::int64_t rows = data.word();
        if (data.word() != 32) damaged("its tiles are not of 32 bits");
        const std::uint32_t id_bits = data.double_word();
        const std::uint32_t x_flip = data.double_word();
        const std::uint32_t y_flip = data.double_word();
        const std::uint32_t diagonal_flip = data.double_word();
        data.take(10);
        const std::vector<std::byte> cells = inflated(data, static_cast<double>(columns * rows), 4);
        const std::int64_t width = columns * tileset.width;
        const std::int64_t height = rows * tileset.height;
        pixels_.spend(std::min<std::int64_t>(width, image.width) *
                      std::min<std::int64_t>(height, image.height));
        lay(image, layer, *layer.cel, width, height, [&](int x, int y) {
            const std::size_t place = y / tileset.height * columns + x / tileset.width;
            const std::uint32_t cell = Cursor{std::span{cells}.subspan(4 * place)}.double_word();
            x %= tileset.width;
            y %= tileset.height;
            if ((cell & x_flip) != 0) x = tileset.width - 1 - x;
            if ((cell & y_flip) != 0) y = tileset.height - 1 - y;
            if ((cell & diagonal_flip) != 0) std::swap(x, y);
            const std::size_t tile = cell & id_bits;
            if (tile >= tileset.count || x >= tileset.width || y >= tileset.height) return clear;
            return colour_at(tileset.pixels, (tile * tileset.height + y) * tileset.width + x,
                             layer);
        });
    }

    static constexpr Colour clear{0, 0, 0, 0};

    Header header_;
    std::array<Colour, 256> palette_{};
    bool has_new_palette_ = false;
    std::vector<Layer> layers_;
    std::vector<int> top_layers_;
    /// Those that the last layer read is in, from the outermost.
    std::vector<int> open_groups_;
    std::map<std::uint32_t, Tileset> tilesets_;
    Allowance pixels_{limits::layer_pixels, "pixels in all layers; export it as a PNG"};
};

}  // namespace

Point size_of(std::span<const std::byte> file) {
    Cursor cursor{file};
    const Header header = read_header(cursor);
    return {1.0 * header.width, 1.0 * header.height};
}

Image first_frame(std::span<const std::byte> file) { return Sprite{Cursor{file}}.picture(); }

}  // namespace footwork::files::aseprite

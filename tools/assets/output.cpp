#include "output.hpp"

#include <SDL3/SDL_surface.h>
#include <vorbis/vorbisenc.h>

#include <fstream>
#include <stdexcept>
#include <string>

namespace footwork::assets {
namespace {

/// Transparent pixels take a neighbour's colour, or smooth scaling would give shapes dark rims.
Color visible_color(const Image& image, int x, int y) {
    constexpr double invisible = 0.5 / 255;
    if (image.at(x, y).alpha >= invisible) return image.at(x, y);
    Color strongest;
    for (int row = std::max(y - 1, 0); row <= std::min(y + 1, image.height() - 1); ++row) {
        for (int column = std::max(x - 1, 0); column <= std::min(x + 1, image.width() - 1);
             ++column) {
            const Color& other = image.at(column, row);
            if (other.alpha >= std::max(strongest.alpha, invisible)) strongest = other;
        }
    }
    return faded(strongest, 0);
}

void append_pages(ogg_stream_state& stream, std::string& bytes) {
    for (ogg_page page; ogg_stream_flush(&stream, &page) != 0;) {
        bytes.append(page.header, page.header + page.header_len);
        bytes.append(page.body, page.body + page.body_len);
    }
}

}  // namespace

void save_bytes(const std::filesystem::path& file, std::string_view bytes) {
    std::filesystem::create_directories(file.parent_path());
    if (!(std::ofstream{file, std::ios::binary} << bytes << std::flush)) {
        throw std::runtime_error{"cannot write " + file.string()};
    }
}

void save_png(const std::filesystem::path& file, const Image& image) {
    std::vector<std::uint8_t> bytes;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Color color = visible_color(image, x, y);
            for (const double part : {color.red, color.green, color.blue, color.alpha}) {
                bytes.push_back(
                    static_cast<std::uint8_t>(std::lround(std::clamp(part, 0.0, 1.0) * 255)));
            }
        }
    }
    std::filesystem::create_directories(file.parent_path());
    SDL_Surface* surface = SDL_CreateSurfaceFrom(
        image.width(), image.height(), SDL_PIXELFORMAT_RGBA32, bytes.data(), image.width() * 4);
    const bool saved = SDL_SavePNG(surface, file.string().c_str());
    SDL_DestroySurface(surface);
    if (!saved) throw std::runtime_error{"cannot write " + file.string() + ": " + SDL_GetError()};
}

// libsndfile would be shorter, but it numbers each stream from the clock, so no two runs match.
void save_ogg(const std::filesystem::path& file, const Sound& sound) {
    vorbis_info info;
    vorbis_info_init(&info);
    vorbis_encode_init_vbr(&info, 1, sample_rate, 0.3F);
    vorbis_comment comment;
    vorbis_comment_init(&comment);
    vorbis_dsp_state encoder;
    vorbis_analysis_init(&encoder, &info);
    vorbis_block block;
    vorbis_block_init(&encoder, &block);
    ogg_stream_state stream;
    ogg_stream_init(&stream, 1);

    std::string bytes;
    ogg_packet headers[3];
    vorbis_analysis_headerout(&encoder, &comment, &headers[0], &headers[1], &headers[2]);
    for (ogg_packet& header : headers) ogg_stream_packetin(&stream, &header);
    append_pages(stream, bytes);

    // A last, empty run of samples ends the stream.
    std::size_t count = 1;
    for (std::size_t done = 0; count > 0; done += count) {
        count = std::min<std::size_t>(4096, sound.samples.size() - done);
        float* buffer = vorbis_analysis_buffer(&encoder, 4096)[0];
        for (std::size_t i = 0; i < count; ++i) {
            buffer[i] = static_cast<float>(sound.samples[done + i]);
        }
        vorbis_analysis_wrote(&encoder, static_cast<int>(count));
        while (vorbis_analysis_blockout(&encoder, &block) == 1) {
            ogg_packet packet;
            vorbis_analysis(&block, &packet);
            ogg_stream_packetin(&stream, &packet);
        }
    }
    append_pages(stream, bytes);

    ogg_stream_clear(&stream);
    vorbis_block_clear(&block);
    vorbis_dsp_clear(&encoder);
    vorbis_comment_clear(&comment);
    vorbis_info_clear(&info);
    save_bytes(file, bytes);
}

}  // namespace footwork::assets

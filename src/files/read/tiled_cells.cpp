#include <algorithm>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "files/read/base64.hpp"
#include "files/read/reader.hpp"
#include "files/read/tiled_parts.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files::tiled {
namespace {

using Bytes = std::vector<unsigned char>;

std::optional<std::size_t> inflate_into(Bytes& plain, const Bytes& packed) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = plain.data(),
                    .avail_out = static_cast<uInt>(plain.size())};
    const bool ended =
        inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended ? std::optional<std::size_t>{stream.total_out} : std::nullopt;
}

/// Never makes more than `size` bytes, whatever the data claims.
Bytes decompress(const Bytes& packed, const std::string& method, std::size_t size) {
    Bytes plain(size);
    std::optional<std::size_t> made;
    if (method == "zlib" || method == "gzip") {
        made = inflate_into(plain, packed);
    } else if (method == "zstd") {
        made = ZSTD_decompress(plain.data(), size, packed.data(), packed.size());
        if (ZSTD_isError(*made) != 0) made.reset();
    } else {
        refuse("has the unknown compression " + in_quotes(method) + "; use zlib, gzip or zstd");
    }
    if (!made) refuse("its " + method + " data is damaged, or holds more cells than the layer has");
    plain.resize(*made);
    return plain;
}

std::vector<std::uint32_t> from_bytes(const Bytes& bytes) {
    std::vector<std::uint32_t> gids(bytes.size() / 4);
    for (std::size_t index = 0; index < gids.size() * 4; ++index) {
        gids[index / 4] |= std::uint32_t{bytes[index]} << (index % 4 * 8);
    }
    return gids;
}

std::vector<std::uint32_t> from_csv(std::string_view text) {
    constexpr std::string_view separators = ", \t\r\n";
    std::vector<std::uint32_t> gids;
    for (auto start = text.find_first_not_of(separators); start != text.npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        const std::string_view word = text.substr(start, end - start);
        const double gid = parse_number(word).value_or(-1);
        if (gid < 0 || gid > UINT32_MAX || gid != static_cast<std::uint32_t>(gid)) {
            refuse("cell " + std::to_string(gids.size() + 1) + " is " + in_quotes(word) +
                   "; it must be a tile's number");
        }
        gids.push_back(static_cast<std::uint32_t>(gid));
        start = text.find_first_not_of(separators, end);
    }
    return gids;
}

std::vector<std::uint32_t> decode(Node layer, Node data, std::size_t count) {
    if (data.is_list()) return data.all_bits();
    const std::string encoding = lower_case(trimmed(layer["encoding"].text()));
    if (encoding == "csv" || encoding.empty()) return from_csv(data.text());
    if (encoding != "base64") {
        refuse("has the unknown encoding " + in_quotes(encoding) + "; use csv or base64");
    }
    const std::optional<std::string> decoded = from_base64(data.text());
    if (!decoded) refuse("its data is not valid base64");
    const Bytes bytes(decoded->begin(), decoded->end());
    const std::string method = lower_case(trimmed(layer["compression"].text()));
    return from_bytes(method.empty() ? bytes : decompress(bytes, method, count * 4));
}

}  // namespace

std::vector<std::uint32_t> decode_cells(Node layer, Node data, std::size_t count) {
    std::vector<std::uint32_t> gids = decode(layer, data, count);
    check_cell_count(gids.size(), count);
    return gids;
}

}  // namespace footwork::files::tiled

#include <footwork/core/hash.hpp>

#include <cstring>

namespace footwork {

Hasher& Hasher::add_bytes(std::span<const std::byte> bytes) {
    state_ = mix(state_ ^ bytes.size());
    std::uint64_t word = 0;
    for (; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        state_ = mix(state_ ^ word);
    }
    if (!bytes.empty()) {
        word = 0;
        std::memcpy(&word, bytes.data(), bytes.size());
        state_ = mix(state_ ^ word);
    }
    return *this;
}

}  // namespace footwork

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

namespace footwork {

/// Scrambles 64 bits, one to one (the SplitMix64 function).
constexpr std::uint64_t mix(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/// A name reduced to a number, at compile time where the name is a literal.
enum class NameId : std::uint32_t {};

constexpr NameId name_id(std::string_view name) {
    std::uint32_t hash = 2166136261U;  // FNV-1a.
    for (const char letter : name) hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    return NameId{hash};
}

/// A type whose bytes are its whole value: no padding, and no floating point.
template <class Value>
concept Plain = std::has_unique_object_representations_v<Value> && !std::is_pointer_v<Value>;

/// A 64-bit hash for telling states apart. It is the same on every little-endian machine, and is
/// no defence against forgery.
class Hasher {
public:
    Hasher& add_bytes(std::span<const std::byte> bytes);
    Hasher& add_text(std::string_view text) { return add_all(std::span{text}); }
    template <Plain Value>
    Hasher& add(const Value& value) {
        return add_bytes(std::as_bytes(std::span{&value, 1}));
    }
    /// Adds a contiguous range of plain values.
    template <class Range>
        requires Plain<typename Range::value_type>
    Hasher& add_all(const Range& values) {
        return add_bytes(std::as_bytes(std::span{values}));
    }

    [[nodiscard]] std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

}  // namespace footwork

#include <footwork/core/input.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

#include <footwork/core/hash.hpp>

namespace footwork {
namespace {

std::int8_t quantised(double axis) {
    if (std::isnan(axis)) return 0;
    return static_cast<std::int8_t>(std::lround(std::clamp(axis, -1.0, 1.0) * Input::stick_range));
}

}  // namespace

static_assert(Plain<Input> && std::endian::native == std::endian::little,
              "the wire formats are the bytes of plain little-endian values");

void Input::set_stick(double x, double y) {
    stick_x = quantised(x);
    stick_y = quantised(y);
}

InputBytes encode(const Input& input) { return std::bit_cast<InputBytes>(input); }

Input decode(const InputBytes& bytes) { return std::bit_cast<Input>(bytes); }

}  // namespace footwork

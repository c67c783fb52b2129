#include <footwork/presentation/glow.hpp>

#include <cmath>

namespace footwork {

double Glow::brightness(double seconds) const {
    return std::abs(std::remainder(seconds * rate, 2 * brightest));
}

}  // namespace footwork

#include <footwork/core/stop.hpp>

#include <cstdio>
#include <cstdlib>

void footwork::detail::stop(std::string_view message) {
    std::fprintf(stderr, "footwork: %.*s\n", static_cast<int>(message.size()), message.data());
    std::abort();
}

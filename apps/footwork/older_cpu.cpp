// Jolt's shared library runs AVX instructions as it loads, before `main` can ask the CPU anything.
// On a CPU without them this hands over, earlier still, to a copy of the program without Jolt.

#include <array>
#include <climits>
#include <string_view>

#include <unistd.h>

namespace {

void hand_over_without_avx2(int /*count*/, char** words, char** environment) {
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2")) return;

    constexpr std::string_view suffix = "-2d";
    std::array<char, PATH_MAX> path{};
    const auto size = readlink("/proc/self/exe", path.data(), path.size() - suffix.size() - 1);
    if (size > 0) {
        suffix.copy(path.data() + size, suffix.size());
        execve(path.data(), words, environment);
    }
    constexpr std::string_view message =
        "footwork: this CPU has no AVX2, so footwork-2d is needed beside this program\n";
    [[maybe_unused]] const auto written = write(STDERR_FILENO, message.data(), message.size());
    _exit(2);
}

[[gnu::section(".preinit_array"), gnu::used]] auto* const before_libraries = hand_over_without_avx2;

}  // namespace

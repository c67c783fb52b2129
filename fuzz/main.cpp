// libFuzzer's entry points. `--reader=NAME` chooses the reader; libFuzzer passes over that flag.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <map>
#include <span>

#include "fuzz.hpp"

namespace {

using namespace footwork::fuzz;
using Reader = void (*)(std::string_view);

Reader chosen = nullptr;

}  // namespace

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    const std::map<std::string, Reader> readers{
        {"tiled_xml", level},
        {"tiled_json", level},
        {"ldtk", level},
        {"level_settings", level_settings},
        {"ascii_level", ascii_level},
        {"sprite_sheet", sprite_sheet},
        {"image", image},
        {"aseprite", aseprite},
        {"tuning", tuning},
        {"enemy_kinds", enemy_kinds},
        {"bindings", bindings},
        {"preferences", preferences},
        {"hammer_save", hammer_save},
        {"save", save},
        {"replay", replay},
        {"snapshot", snapshot},
        {"script", script},
        {"tiled_world", level},
        {"baseline", baseline},
        {"gltf", gltf},
    };
    for (const char* argument : std::span{*arguments, static_cast<std::size_t>(*count)}) {
        for (const auto& [name, reader] : readers) {
            if (argument == "--reader=" + name) chosen = reader;
        }
    }
    if (chosen != nullptr) return 0;
    for (const auto& [name, reader] : readers) std::cout << name << '\n';
    // With no arguments, that list is what was asked for.
    std::exit(*count > 1 ? 2 : 0);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // libFuzzer's own limit is on wall time, which a busy machine passes by itself.
    constexpr std::clock_t longest = 10 * CLOCKS_PER_SEC;
    const std::clock_t start = std::clock();
    chosen({reinterpret_cast<const char*>(data), size});
    require(std::clock() - start < longest, "a small input is read quickly");
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
    const bool is_binary = chosen == snapshot || chosen == image || chosen == aseprite;
    if (is_binary || seed % 4 == 0) return LLVMFuzzerMutate(data, size, room);
    std::string text(data, data + size);
    edit_token(text, seed);
    if (text.size() > room) return LLVMFuzzerMutate(data, size, room);
    std::ranges::copy(text, data);
    return text.size();
}

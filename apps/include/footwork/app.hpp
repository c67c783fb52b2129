#pragma once

#include <filesystem>

#include <footwork/session/source.hpp>

namespace footwork::app {

/// The whole `footwork` program, with a game's own states, things and rules in its platformer.
/// `assets` is the folder of Footwork's art and sound, which `footwork::app` defines as
/// `FOOTWORK_ASSETS`. By default it is `../share/footwork` from the executable.
[[nodiscard]] int main(int argc, const char* const* argv, session::Extensions extensions = {},
                       const std::filesystem::path& assets = {});

}  // namespace footwork::app

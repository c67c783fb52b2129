#include "controller.hpp"
#include "game.hpp"
#include "level.hpp"
#include "motor.hpp"
#include "tuning.hpp"

#ifdef _WIN32
#define FOOTWORK_GODOT_EXPORT __declspec(dllexport)
#else
#define FOOTWORK_GODOT_EXPORT __attribute__((visibility("default")))
#endif

namespace footwork::godot {

namespace {

void initialize(void* /*user*/, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_EDITOR) publish_help();
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    try {
        Tuning::bind();
        Controller::bind();
        Context::bind();
        Level::bind();
        Motor::bind();
        Crowd::bind();
        Game::bind();
    } catch (const std::exception& error) {
        report_error("footwork_godot_init", error.what());
    }
}

void deinitialize(void* /*user*/, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_SCENE) unregister_classes();
}

}  // namespace

/// Named in footwork.gdextension.
extern "C" FOOTWORK_GODOT_EXPORT GDExtensionBool
footwork_godot_init(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library,
                    GDExtensionInitialization* initialization) {
    engine = {find, library};
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, initialize, deinitialize};
    return 1;
}

}  // namespace footwork::godot

// Takes the place of src/c_files in a library that is built without the level readers.
#include "c/boundary.hpp"

namespace {

FootworkStatus refuse_files() {
    return footwork::c::guarded([] {
        footwork::c::refuse(FOOTWORK_UNSUPPORTED,
                            "this library reads no files; use libfootwork_c_files");
    });
}

}  // namespace

FootworkStatus footwork_game_open(const FootworkSource* /*source*/, FootworkGame** /*made*/) {
    return refuse_files();
}

FootworkStatus footwork_check(const FootworkSource* /*source*/,
                              const FootworkSolveOptions* /*options*/,
                              FootworkSolution** /*made*/) {
    return refuse_files();
}

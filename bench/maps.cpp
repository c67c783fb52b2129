#include "measure.hpp"
void footwork::bench::add_maps() {}

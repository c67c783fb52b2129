#include <footwork/app.hpp>

int main(int argc, char** argv) { return footwork::app::main(argc, argv); }

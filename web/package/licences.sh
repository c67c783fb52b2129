#!/usr/bin/env bash
# Gathers into FOLDER the licences of all that is compiled into a module. web/dev runs it.
set -euo pipefail
folder=$1 emscripten=$2 sources=$3
rm -rf "$folder"

take() { install -D -m 644 -t "$folder/$1" "${@:2}"; }

take footwork "$(dirname "$0")/../../LICENSE"
take emscripten "$emscripten/LICENSE"
take musl "$emscripten/system/lib/libc/musl/COPYRIGHT"
take llvm "$emscripten/system/lib/libcxx/LICENSE.TXT"
take pugixml "$sources/pugixml/LICENSE.md"
take zlib "$sources/zlib/LICENSE"
take zstd "$sources/libzstd/LICENSE"
for package in cli11 fmt nlohmann_json tomlplusplus; do
    unpacked=$(sed -nE 's/^  "extracted_package_dir": "(.*)",?$/\1/p' "$CONDA_PREFIX/conda-meta/$package"-[0-9]*.json)
    take "$package" "$unpacked"/info/licenses/*
done

#pragma once

#include "files/read/reader.hpp"

namespace footwork::files::ldtk {

/// Lays the tile `source` out over an entity's `area`, by the tile render mode of its `definition`.
void draw_entity(Reader& reader, doc::Object& entity, Node definition, const doc::Rect& source,
                 const doc::Rect& area, Point pivot);

}  // namespace footwork::files::ldtk

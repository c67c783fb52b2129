#ifndef FOOTWORK_C_LEVEL_H
#define FOOTWORK_C_LEVEL_H

#include <footwork/c/values.h>

FOOTWORK_BEGIN

// A level: tiles, solids and things. Heroes and enemies of your own step against its tiles and
// solids, which may change between steps. A game copies it. Places are within 16,000 tiles of the
// bottom-left corner of its grid.

enum {
    FOOTWORK_FILL_EMPTY = 0,
    FOOTWORK_FILL_SOLID = 1,
    FOOTWORK_FILL_ONE_WAY = 2,
    /// To be stood on, a ladder needs a one-way top as well.
    FOOTWORK_FILL_LADDER = 3,
    FOOTWORK_FILL_WATER = 4,
    FOOTWORK_FILL_HAZARD = 5,
    /// These three are for tiles alone. A slope is named for the side that is higher on screen.
    FOOTWORK_FILL_SLOPE_UP_RIGHT = 6,
    FOOTWORK_FILL_SLOPE_UP_LEFT = 7,
    FOOTWORK_FILL_LADDER_TOP = 8
};

typedef struct FootworkMaterial {
    /// From 0.02 to 4: 1 for rock, about 0.1 for ice.
    double friction;
    /// To the right, up to 100 tiles a second either way.
    double conveyor_speed;
    /// A spring: throws a body this high, up to 64 tiles.
    double bounce_height;
} FootworkMaterial;

/// Your coordinates, and the cells that can hold tiles. Cell (0, 0) starts at your (0, 0), and rows
/// go the way of your y axis. Solids may lie outside the grid; a game's edges are the grid's.
typedef struct FootworkGrid {
    uint32_t size;
    /// 1 or 0.
    int32_t y_down;
    /// From 1 to 4,096. 0 is 1.
    double pixels_per_tile;
    /// The lowest of each, which may be negative.
    int32_t first_column;
    int32_t first_row;
    /// From 1 to 16,000.
    int32_t columns;
    int32_t rows;
} FootworkGrid;

/// An empty level in your own units.
FootworkStatus footwork_level_from_grid(const FootworkGrid* grid, FootworkLevel** made);
/// An empty level in tiles with y up, from 1 to 16,000 tiles each way.
FootworkStatus footwork_level_create(int32_t width, int32_t height, FootworkLevel** made);
/// From a drawing of one character a tile: `#` is solid, `@` the start, `*` an orb, `D` the door
/// and `B` a boar. footwork/testing/ascii_level.hpp lists the rest.
FootworkStatus footwork_level_from_text(const char* drawing, FootworkLevel** made);
/// The same in your own units, with the drawing's first row at y = 0 if `y_down` is 1.
FootworkStatus footwork_level_from_text_in(const char* drawing, double pixels_per_tile,
                                           int32_t y_down, FootworkLevel** made);

/// `fill` is a `FOOTWORK_FILL_` value, or one from `footwork_level_define_tile`.
FootworkStatus footwork_level_set_tile(FootworkLevel* level, int32_t x, int32_t y, int32_t fill);
/// A new fill for tiles, which holds what the fill `base` does and one more outline. Its corners
/// are from 0 to the size of a tile. A null `material` is rock.
FootworkStatus footwork_level_define_tile(FootworkLevel* level, int32_t base,
                                          const FootworkPoint* corners, size_t count, int32_t fill,
                                          const FootworkMaterial* material, int32_t* made);
/// The cell that a solid's id stands for, or `FOOTWORK_NOT_FOUND` if it is no tile.
FootworkStatus footwork_level_cell_of(const FootworkLevel* level, uint32_t solid, int32_t* x,
                                      int32_t* y);

/// Adds an outline of 2 to 1,024 corners, convex or not, for good. A null `material` is rock.
FootworkStatus footwork_level_add_shape(FootworkLevel* level, const FootworkPoint* corners,
                                        size_t count, int32_t fill,
                                        const FootworkMaterial* material);
/// The same for a solid that can be moved and removed. No id is given out twice.
FootworkStatus footwork_level_add_solid(FootworkLevel* level, const FootworkPoint* corners,
                                        size_t count, int32_t fill,
                                        const FootworkMaterial* material, uint32_t* id);
/// Puts it at (x, y) from where it was added. Call it at most once a tick: each character's next
/// step is carried or pushed by the change, unless that is over two tiles.
FootworkStatus footwork_level_move_solid(FootworkLevel* level, uint32_t id, double x, double y);
/// The same, but it carries nobody: for a jump to another place, and for rolling back.
FootworkStatus footwork_level_place_solid(FootworkLevel* level, uint32_t id, double x, double y);
FootworkStatus footwork_level_remove_solid(FootworkLevel* level, uint32_t id);

/// The first solid or one-way top that a line of up to 16,000 tiles meets.
FootworkStatus footwork_level_raycast(const FootworkLevel* level, double from_x, double from_y,
                                      double to_x, double to_y, FootworkRayHit* hit);
/// Outlines each tile and solid in `area`.
FootworkStatus footwork_level_draw(const FootworkLevel* level, const FootworkBox* area,
                                   FootworkLine* lines, size_t capacity, size_t* count);

/// `name` is a role, such as "spawn", "orb", "door" or "moving_platform", or a kind of enemy or
/// thing. A box with no size is where its feet go. Things are numbered from 0; `index` may be null.
FootworkStatus footwork_level_add_thing(FootworkLevel* level, const char* name,
                                        const FootworkBox* box, size_t* index);
/// Adds a place to a thing's path: a platform's stop, a patrol point or where a teleport leads.
FootworkStatus footwork_level_add_stop(FootworkLevel* level, size_t thing, double x, double y);
/// Set a thing's property, such as "speed", "facing", "needs" or "grants".
FootworkStatus footwork_level_set_number(FootworkLevel* level, size_t thing, const char* key,
                                         double value);
FootworkStatus footwork_level_set_text(FootworkLevel* level, size_t thing, const char* key,
                                       const char* value);

FOOTWORK_END

#endif

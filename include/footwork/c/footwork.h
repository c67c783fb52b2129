#ifndef FOOTWORK_C_FOOTWORK_H
#define FOOTWORK_C_FOOTWORK_H

/// The 2D game, hero and enemies for C99, and for any language that can call it.
///
/// Places, lengths and speeds are in the units of the level that they belong to: your own pixels
/// and y direction, or else tiles with y up. Only a tuning's values and a thing's properties are
/// always in tiles. A character's position is the middle of its feet. Text is UTF-8.
///
/// No pointer may be null unless its comment says so, and none but a `user` is kept after the call.
/// A call that fails changes nothing, and leaves its reason in `footwork_last_error`. Handles are
/// independent: destroy them in any order, and change each from one thread at a time.
///
/// A function that fills a list takes `capacity`, and sets `*count` to the length of the whole
/// list. If that is more it gives `FOOTWORK_NO_ROOM`. Pass a null list to learn the length alone.
/// A text is such a list, whose last item is a zero.
///
/// A struct that starts with `size` may grow in later releases. Fill it with zeros, which are the
/// defaults, and set `size` to its `sizeof`, also where it is the library that fills it. The layout
/// of any other struct never changes.

#include <footwork/c/characters.h>
#include <footwork/c/game.h>
#include <footwork/c/hooks.h>
#include <footwork/c/level.h>
#include <footwork/c/session.h>
#include <footwork/c/tuning.h>
#include <footwork/c/values.h>

#endif

"""Plays a level through the C API with ctypes: a bot runs right and jumps over what is ahead.

    python3 examples/from_python.py build/libfootwork_c.so
"""

import ctypes as c
import sys
from typing import Any

RIGHT, JUMP = 1 << 1, 1 << 4

LEVEL = """
    ..............................
    ..............................
    ..............................
    .@...*......#.......N.......*D
    ##############################
"""


class Point(c.Structure):
    _fields_ = [("x", c.c_double), ("y", c.c_double)]


class Input(c.Structure):
    _fields_ = [("buttons", c.c_uint16), ("stick_x", c.c_int8), ("stick_y", c.c_int8)]


class Character(c.Structure):
    _fields_ = [
        ("position", Point),
        ("velocity", Point),
        ("box", c.c_double * 4),
        ("id", c.c_uint32),
        ("health", c.c_int32),
        ("facing", c.c_int32),
        ("grounded", c.c_int32),
        ("kind", c.c_char * 32),
        ("state", c.c_char * 32),
    ]


class Event(c.Structure):
    _fields_ = [
        ("at", Point),
        ("amount", c.c_double),
        ("who", c.c_uint32),
        ("whom", c.c_uint32),
        ("kind", c.c_char * 16),
    ]


class FootworkError(Exception):
    """A call that gave a status other than FOOTWORK_OK."""


class Footwork:
    """The shared library, with each status turned into an exception."""

    def __init__(self, path: str) -> None:
        self.library = c.CDLL(path)
        self.library.footwork_last_error.restype = c.c_char_p

    def call(self, name: str, *arguments: object) -> None:
        if self.library[f"footwork_{name}"](*arguments) != 0:
            raise FootworkError(self.library.footwork_last_error().decode())

    def make(self, name: str, *arguments: object) -> c.c_void_p:
        handle = c.c_void_p()
        self.call(name, *arguments, c.byref(handle))
        return handle

    def items(self, name: str, handle: c.c_void_p, item: type[c.Structure]) -> list[Any]:
        count = c.c_size_t()
        self.call(name, handle, None, c.c_size_t(0), c.byref(count))
        found = (item * count.value)()
        self.call(name, handle, found, count, c.byref(count))
        return list(found)

    def destroy(self, kind: str, handle: c.c_void_p) -> None:
        self.library[f"footwork_{kind}_destroy"](handle)


def choose(hero: Character, enemies: list[Character]) -> Input:
    stuck = hero.state != b"" and hero.velocity.x == 0
    threatened = any(0 < enemy.position.x - hero.position.x < 2.5 for enemy in enemies)
    jumps = (stuck or threatened) if hero.grounded else hero.velocity.y > 0
    return Input(RIGHT | (JUMP if jumps else 0))


def play(footwork: Footwork, game: c.c_void_p) -> bool:
    hero = Character()
    for tick in range(1, 601):
        footwork.call("game_hero", game, c.c_size_t(0), c.byref(hero))
        held = choose(hero, footwork.items("game_enemies", game, Character))
        footwork.call("game_step", game, c.byref(held), c.c_size_t(1))
        for event in footwork.items("game_events", game, Event):
            print(f"Tick {tick}: {event.kind.decode()} at ({event.at.x:.1f}, {event.at.y:.1f})")
            if event.kind == b"win":
                return True
    return False


def main(library: str) -> int:
    footwork = Footwork(library)
    tuning = footwork.make("tuning_create", b"default", 60)
    footwork.call("tuning_set", tuning, b"hero", b"jump.height", c.c_double(2.5))
    try:
        footwork.call("tuning_set", tuning, b"hero", b"jump.hieght", c.c_double(3))
    except FootworkError as error:
        print("A slip is an error:", error)

    level = footwork.make("level_from_text", LEVEL.encode())
    game = footwork.make("game_create", level, tuning, None)
    won = play(footwork, game)
    footwork.destroy("game", game)
    footwork.destroy("level", level)
    footwork.destroy("tuning", tuning)
    return 0 if won else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)

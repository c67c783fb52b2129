"""Reads the C API's headers, which keep to a few plain forms of declaration."""

import re
from dataclasses import dataclass, field
from pathlib import Path

HEADERS = ["values", "tuning", "level", "characters", "game", "hooks", "session"]

# C has no other way to say that these members are 1 or 0.
SWITCHES = {
    "active", "becomes_checkpoint", "crouched", "crushed", "enabled", "fastest", "grants",
    "grounded", "has_granted", "has_headroom", "has_needs", "hit", "invulnerable", "present",
    "runs_to_end", "skips_survey", "starts_off", "stunned", "wall_left", "wall_right", "won",
    "y_down",
}  # fmt: skip

# By the start of the name of its first constant.
ENUM_NAMES = {
    "OK": "Status", "BUTTON_": "Buttons", "FIELD_": "FieldType", "FILL_": "Fill", "RULE_": "Rules",
    "SIDE_": "Side", "SOLVED": "Outcome",
}  # fmt: skip

# The members that hold an enum's constant.
ENUM_MEMBERS = {
    "buttons": "Buttons", "held": "Buttons", "pressed": "Buttons", "type": "FieldType",
    "fill": "Fill", "base": "Fill", "rules_off": "Rules", "side": "Side", "verdict": "Outcome",
}  # fmt: skip


@dataclass
class Variable:
    """A member or a parameter. Only a text keeps its `const`. `length` is that of an array."""

    type: str
    name: str
    length: int = 0
    doc: str = ""

    @property
    def is_switch(self) -> bool:
        return self.type == "int32_t" and self.name in SWITCHES

    @property
    def enum(self) -> str | None:
        return ENUM_MEMBERS.get(self.name) if self.type.endswith("_t") else None


@dataclass
class Struct:
    name: str
    members: list[Variable]
    doc: str


@dataclass
class Constant:
    name: str
    value: int
    doc: str


@dataclass
class Enum:
    name: str
    constants: list[Constant]


@dataclass
class Function:
    result: str
    name: str
    parameters: list[Variable]


@dataclass
class Api:
    enums: list[Enum] = field(default_factory=list)
    structs: list[Struct] = field(default_factory=list)
    callbacks: list[Function] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    # Every declaration, with no comments or macros.
    declarations: list[str] = field(default_factory=list)

    def is_plain(self, struct: Struct) -> bool:
        """Whether it holds no pointer."""
        hooks = {callback.name for callback in self.callbacks}
        return not any("*" in one.type or one.type in hooks for one in struct.members)


def split(text: str, separator: str) -> list[tuple[str, str]]:
    """Each part between separators outside braces, with the `///` comment above it."""
    parts: list[tuple[str, str]] = []
    doc: list[str] = []
    code = ""
    for line in (raw.strip() for raw in text.splitlines()):
        if line.startswith("///") and not code:
            doc.append(line[3:].strip())
        elif line and (code or not line.startswith(("//", "#", "FOOTWORK_BEGIN", "FOOTWORK_END"))):
            code += line + "\n"
            if code.count("{") == code.count("}") and line.endswith(separator):
                parts.append((code.strip().removesuffix(separator), " ".join(doc)))
                doc, code = [], ""
    return [*parts, (code.strip(), " ".join(doc))] if code else parts


def read_variable(text: str, doc: str = "") -> Variable:
    match = re.fullmatch(r"(.+?)\s*(\w+)(?:\[(\d+)\])?", text.strip(), re.DOTALL)
    if match is None:
        raise ValueError(f"cannot read the member or parameter: {text}")
    kind = match[1]
    if kind.endswith("const*"):
        kind = "handles"
    elif kind != "const char*":
        kind = kind.removeprefix("const ")
    return Variable(kind, match[2], int(match[3] or 0), doc)


def read_parameters(text: str) -> list[Variable]:
    return [] if text == "void" else [read_variable(part) for part in text.split(",")]


def read_enum(body: str) -> Enum:
    constants = []
    for text, doc in split(re.sub(r"(?<=\d), ", ",\n", body), ","):
        name, value = text.removeprefix("FOOTWORK_").split(" = ")
        number, _, shift = value.partition(" << ")
        constants.append(Constant(name, int(number) << int(shift or 0), doc))
    start = next(key for key in ENUM_NAMES if constants[0].name.startswith(key))
    if start.endswith("_"):
        for constant in constants:
            constant.name = constant.name.removeprefix(start)
    return Enum(ENUM_NAMES[start], constants)


def add_declaration(api: Api, text: str, doc: str) -> None:
    api.declarations.append(" ".join(re.sub(r"///.*", "", text).split()) + ";")
    if match := re.fullmatch(r"enum \{(.*)\}", text, re.DOTALL):
        api.enums.append(read_enum(match[1]))
    elif match := re.fullmatch(r"typedef struct (\w+) \{(.*)\} \1", text, re.DOTALL):
        members = [read_variable(*part) for part in split(match[2], ";")]
        api.structs.append(Struct(match[1], members, doc))
    elif match := re.fullmatch(r"typedef (\w+) \(\*(\w+)\)\((.*)\)", text, re.DOTALL):
        api.callbacks.append(Function(match[1], match[2], read_parameters(match[3])))
    elif match := re.fullmatch(r"([\w *]+) (footwork_\w+)\((.*)\)", text, re.DOTALL):
        api.functions.append(Function(match[1], match[2], read_parameters(match[3])))
    elif not re.fullmatch(r"typedef (struct \w+|int32_t) \w+", text):
        raise ValueError(f"cannot read the declaration: {text}")


def read_api(folder: Path) -> Api:
    unknown = {path.stem for path in folder.glob("*.h")} - {"footwork", *HEADERS}
    if unknown:
        raise ValueError(f"add {', '.join(sorted(unknown))} to HEADERS")
    api = Api()
    for name in HEADERS:
        for text, doc in split((folder / f"{name}.h").read_text(encoding="utf-8"), ";"):
            add_declaration(api, text, doc)
    return api

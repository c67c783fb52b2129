"""Writes the Lua binding's declarations, with the layouts and types of its tables."""

from header import Api, Struct, Variable


def short(name: str) -> str:
    return name.removeprefix("Footwork")


def form_of(member: Variable) -> str:
    """How the binding converts it, which for a plain value is also its type in Lua."""
    if member.length:
        return "string" if member.type == "char" else "integer[]"
    if member.is_switch:
        return "boolean"
    if member.enum or member.type.startswith("Footwork"):
        return member.enum or short(member.type)
    return "number" if member.type == "double" else "integer"


def members_of(struct: Struct) -> list[Variable]:
    return [member for member in struct.members if member.name != "size"]


def class_lines(struct: Struct) -> list[str]:
    lines = [f"---@class footwork.{short(struct.name)}"]
    for member in members_of(struct):
        form = form_of(member)
        if member.enum:
            form = "table<string, boolean>" if form in ("Buttons", "Rules") else "string"
        elif form[0].isupper():
            form = f"footwork.{form}"
        lines.append(f"---@field {member.name} {form}")
    return [*lines, ""]


def write_lua(api: Api, notice: str) -> str:
    plain = [struct for struct in api.structs if api.is_plain(struct)]
    lines = [f"-- {notice}", "-- luacheck: no max line length", ""]
    lines += ['require("ffi").cdef([[', *api.declarations, "]])", ""]
    for struct in plain:
        lines += class_lines(struct)
    lines += ["return {", "    enums = {"]
    for enum in api.enums:
        values = ", ".join(f"{one.name.lower()} = {one.value}" for one in enum.constants)
        lines.append(f"        {enum.name} = {{ {values} }},")
    lines += ["    },", "    structs = {"]
    for struct in plain:
        forms = ", ".join(f'{one.name} = "{form_of(one)}"' for one in members_of(struct))
        lines.append(f"        {short(struct.name)} = {{ {forms} }},")
    return "\n".join([*lines, "    },", "}", ""])

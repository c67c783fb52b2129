"""Builds a small level in Blender and exports it. Run as: blender -b -P scene.py -- FOLDER"""
import math
import sys

import bpy
import numpy

# The exporter of Debian 12's Blender uses a name that its numpy no longer has.
numpy.bool = bool

folder = sys.argv[sys.argv.index("--") + 1]
bpy.ops.wm.read_factory_settings(use_empty=True)


def paint(name, colour, checked=False):
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    base = material.node_tree.nodes["Principled BSDF"].inputs["Base Color"]
    base.default_value = colour
    if checked:
        texture = material.node_tree.nodes.new("ShaderNodeTexImage")
        texture.image = bpy.data.images.new(name, 128, 128)
        texture.image.generated_type = "COLOR_GRID"
        material.node_tree.links.new(texture.outputs["Color"], base)
    return material


def place(name, at, size=None, material=None, turn=(0, 0, 0), **properties):
    """A box of `size`, or an empty. In Blender z is up, and the hero walks along +y."""
    if size:
        bpy.ops.mesh.primitive_cube_add(size=1)
        bpy.context.object.scale = size
        bpy.context.object.data.materials.append(material)
    else:
        bpy.ops.object.empty_add()
    thing = bpy.context.object
    thing.name = name
    thing.location = at
    thing.rotation_euler = [math.radians(angle) for angle in turn]
    for key, value in properties.items():
        thing[key] = value
    return thing


grid = paint("Grid", (1, 1, 1, 1), checked=True)
stone = paint("Stone", (0.4, 0.4, 0.45, 1))
gold = paint("Gold", (1, 0.7, 0.1, 1))

place("Ground", (0, 10, -0.5), (12, 30, 1), grid)
place("Ramp", (0, 4, 0.25), (3, 4, 0.2), stone, turn=(12, 0, 0))
# Unit cubes would be quantised with no error at all.
bpy.ops.object.select_all(action="SELECT")
bpy.ops.object.transform_apply()
place("Spawn", (0, 0, 0))
place("Stairs", (0, 8, 0.1), (-3, 1, 0.2), stone)
place("Crate", (3, 6, 0.5), (1, 1, 1), stone, turn=(0, 0, 30), mass=20)
place("Spikes", (-4, 8, 0.2), (1, 1, 0.4), gold, to="Far")
place("Far", (-4, 14, 0.2))
place("Lift", (4, 12, 0.2), (2, 2, 0.3), stone, move=[0, 2, 0], speed=1)
place("Boar", (-4.5, 23, 0), turn=(0, 0, 90))
place("Checkpoint", (0, 11, 0))
orbs = place("Orbs", (0, 0, 0))
for distance in (2, 10, 14):
    place("Orb", (0, distance, 0.9), (0.4, 0.4, 0.4), gold).parent = orbs
place("Exit", (0, 18, 1), (2, 0.3, 2), gold)

bpy.ops.export_scene.gltf(filepath=f"{folder}/blender.glb", export_extras=True)
bpy.ops.export_scene.gltf(
    filepath=f"{folder}/separate.gltf", export_extras=True, export_format="GLTF_SEPARATE")

"""The open 3D models, as bodies that can be repainted."""

from pathlib import Path

import numpy as np
import trimesh
from bodies import GLASS, MATTE, PAINT, SPACING, Body, joined
from PIL import Image

# Class, size in metres, and texture.
GAZEBO = {
    "hatchback": ("car", (4.0, 1.95, 1.5), "hatchback.png"),
    "suv": ("car", (4.7, 2.05, 1.85), "suv.png"),
    "pickup": ("car", (5.3, 2.15, 1.8), "pickup_diffuse.jpg"),
    "ambulance": ("van", (6.3, 2.4, 2.5), "ambulance.png"),
    "fire_truck": ("truck", (9.3, 2.65, 2.8), "fire_truck.png"),
    "bus": ("bus", (12.2, 2.65, 3.3), "bus.png"),
}
FACING_Y = ("suv", "pickup")  # the others face along -y
# How far one paint's shares of blue, green and red may vary.
PAINT_TOLERANCE = 0.09


def read_meshes(folder: Path) -> dict[str, list[Body]]:
    bodies = {"car": _passenger_cars(folder / "passenger_cars" / "scene.gltf")}
    for name, (kind, size, texture) in GAZEBO.items():
        model = folder / "gazebo" / name
        scene = trimesh.load_scene(next((model / "meshes").glob("*.[od][ba][je]")))
        mesh = max(scene.dump(), key=lambda part: part.area)
        vertices = (mesh.vertices - scene.bounds[0]) / scene.extents - (0.5, 0.5, 0)
        mesh.vertices = vertices[:, [1, 0, 2]] * size * (1 if name in FACING_Y else -1, 1, 1)
        body = _points_on(mesh, Image.open(model / "materials" / "textures" / texture), MATTE)
        bodies.setdefault(kind, []).append(_with_paint(body) if kind == "car" else body)
    return bodies


def _passenger_cars(path: Path) -> list[Body]:
    """They stand in a ring, each facing its middle, with y up."""
    scene, cars = trimesh.load_scene(path), []

    def part(node: str) -> trimesh.Trimesh:
        matrix, name = scene.graph[node]
        return scene.geometry[name].copy().apply_transform(matrix)

    for node in sorted(n for n in scene.graph.nodes_geometry if n.lower().endswith("body_body_0")):
        parts = [part(node.replace("_Body_", f"_{name}_")) for name in ("Body", "Glass", "Optics")]
        middle = parts[0].bounds.mean(axis=0) * (1, 0, 1)
        ahead = -middle / np.linalg.norm(middle)
        for mesh in parts:
            mesh.vertices = (mesh.vertices - middle) @ np.array(
                [ahead, np.cross(ahead, (0, 1, 0)), (0, 1, 0)]
            ).T
        body, glass, lamps = (
            _points_on(mesh, mesh.visual.material.baseColorTexture, material)
            for mesh, material in zip(parts, (MATTE, GLASS, MATTE))
        )
        cars.append(joined([_with_paint(body), glass, lamps]))
    return cars


def _points_on(mesh: trimesh.Trimesh, texture: Image.Image | None, material: int) -> Body:
    points, faces = trimesh.sample.sample_surface(mesh, int(6 * mesh.area / SPACING**2), seed=0)
    cells = (points / SPACING).round().astype(int) @ (2**32, 2**16, 1)
    kept = np.unique(cells, return_index=True)[1]
    kept = kept[points[kept, 2] > 0.3]
    points, faces = points[kept], faces[kept]
    weights = trimesh.triangles.points_to_barycentric(mesh.triangles[faces], points)[..., None]
    normals = (mesh.vertex_normals[mesh.faces[faces]] * weights).sum(axis=1)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-9
    colours = np.full_like(points, 0.1)
    if texture:
        places = (mesh.visual.uv[mesh.faces[faces]] * weights).sum(axis=1)
        colours = trimesh.visual.uv_to_color(places % 1, texture)[:, 2::-1] / 255
    columns = (column.astype(np.float32) for column in (points, normals, colours))
    return Body(*columns, np.full(len(points), material, np.uint8))


def _with_paint(body: Body) -> Body:
    """Paint is whatever has the hue of the bonnet."""
    x, y, z = body.points.T
    nose = (x > x.max() - 0.7) & (x < x.max() - 0.4) & (abs(y) < 0.4)
    paint = np.median(body.colours[nose & (z > z[nose].max() - 0.1)], axis=0) + 0.01
    brightness = (body.colours + 0.01).sum(axis=1, keepdims=True)
    hues, shade = (body.colours + 0.01) / brightness, brightness / paint.sum()
    hue = paint / paint.sum()
    darkest = 0.15 if np.ptp(hue) > PAINT_TOLERANCE else 0.6  # a dark grey is trim, and not paint
    is_paint = (abs(hues - hue).max(axis=1) < PAINT_TOLERANCE) & (shade[:, 0] > darkest)
    body.coat(is_paint, shade[is_paint].clip(max=1.1), PAINT)
    return body

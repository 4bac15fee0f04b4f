import numpy as np
import pytest

from obb_runtime.ground.camera import Camera
from obb_runtime.scenes.render import photograph
from obb_runtime.scenes.vehicles import Vehicle
from obb_runtime.scenes.world import World, random_world
from obb_runtime.structures import geometry


def test_a_generated_car_has_its_tail_lights_at_its_labelled_rear(random):
    ground = 0 * random_world(random).ground
    car = Vehicle(0, np.array([4.5, 1.8, 1.45]), (120, 120, 120), heading=np.pi / 2)
    camera = Camera((0, 0, 80), np.pi / 2, np.pi / 2, 1600, (200, 200))
    image, objects = photograph(World(ground, np.array([0, 0, 1]), [car]), camera, random)
    assert geometry.boxes_from_quads(objects.quads)[0] == pytest.approx(
        [100, 100, 90, 36, -np.pi / 2]
    )
    assert geometry.signed_areas(objects.quads) > 0
    red_rows = np.argwhere(image[..., 2].astype(int) - image[..., 0] > 100)[:, 0]
    assert red_rows.mean() == pytest.approx(144, abs=2)

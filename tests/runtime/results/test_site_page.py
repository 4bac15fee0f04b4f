"""The site page, in a real browser."""

import numpy as np
import pytest
from films import film, stretched
from helpers import TINY_MODEL, blank, csv_rows, obb
from pages import ODD_NAME, Page
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin

from obb_runtime import InputError
from obb_runtime.ground.calibration import control_points, fit_site
from obb_runtime.ground.site_file import load_site, read_fields

CORNERS = [[50, 250], [350, 250], [280, 50], [120, 50]]


class SitePage(Page):
    def __init__(self, browser, folder, *options, video=None):
        frame = video or blank(folder / "frames" / "<i>.png", (800, 600))
        obb("site", frame, "--out", folder / "site.html", "--overwrite", *options)
        super().__init__(browser, folder / "site.html")

    def on_screen(self, points):
        box = self["#frame"].rect
        return (np.array(points) * box["width"] / 800 + (box["x"], box["y"])).round()

    def mark(self, tool, points, *typed):
        self[f"[data-tool={tool}]"].click()
        hands = ActionChains(self.browser, duration=0)
        for point in self.on_screen(points):
            hands.w3c_actions.pointer_action.move_to_location(*point).click()
        hands.perform()
        keys = [Keys.ENTER] * (tool in ("arms", "lanes")) + [Keys.TAB.join(map(str, typed))]
        ActionChains(self.browser).send_keys(*keys).perform()

    def drag(self, *points):
        hands, (start, end) = ActionChains(self.browser, duration=0), self.on_screen(points)
        pointer = hands.w3c_actions.pointer_action
        pointer.move_to_location(*start).pointer_down().move_to_location(*end).pointer_up()
        hands.perform()

    def save(self):
        return load_site(self.saved("site.yaml"))


def test_clicks_become_a_site_that_can_be_edited_and_reported(browser, tmp_path):
    page = SitePage(browser, tmp_path)
    page["#save"].click()
    assert "one known length" in page["#fault"].text
    page.mark("known_length", [(100, 100), (700, 100)], "72,0")
    page.mark("lines", [(400, 200), (400, 400)], ODD_NAME)
    page.mark("arms", [(10, 200), (200, 200), (200, 400)], "No")
    page.mark("arms", [(600, 200), (790, 200), (790, 400), (600, 400)], "010")
    page.mark("lanes", [(100, 500), (400, 520), (700, 500)], "in", 3)
    first = page.save()
    earlier = (tmp_path / "site.yaml").rename(tmp_path / "earlier.yaml")
    for site in (first, SitePage(browser, tmp_path, "--site", earlier).save()):
        assert site.metres_per_pixel(site.size_wh) == pytest.approx(0.12, abs=0.001)
        assert [mark.name for mark in site.lines + site.arms] == [ODD_NAME, "No", "010"]
        assert site.lines[0].points == pytest.approx(np.array([[400, 200], [400, 400]]), abs=1)
        assert (site.lanes[0].width, len(site.lanes[0].points), site.reference) == (
            3,
            3,
            first.reference,
        )
    assert browser.title == "Mark the site: <i>.png"

    words = tmp_path / "frames", "--frame-rate", 1, "--no-register", "--site", earlier
    obb("track", TINY_MODEL, *words, "--out", tmp_path / "out")
    browser.get((tmp_path / "out" / "report.html").as_uri())
    assert ODD_NAME in page["body"].text and browser.title == "Traffic survey: <i>.png"
    widths = browser.execute_script("return [...document.images].map(image => image.naturalWidth)")
    assert widths == [880]


def test_control_points_clicked_while_zoomed_in(browser, tmp_path):
    page, pixels = (
        SitePage(browser, tmp_path),
        np.array([[50, 250], [350, 250], [280, 50], [120, 50]]),
    )
    ground = np.array([[0, 0], [10, 0], [10, 30], [0, 30]])
    page["#zoom"].send_keys(Keys.PAGE_UP, Keys.PAGE_UP)
    assert page["#frame"].rect["width"] > 1800
    for pixel, place in zip(pixels, ground):
        page.mark("control_points", [pixel], *place)
    assert page.save().to_ground(pixels) == pytest.approx(ground, abs=0.15)


def test_wide_pixels_are_shown_wide_and_clicked_as_stored(browser, tmp_path):
    page = SitePage(browser, tmp_path, video=film(tmp_path / "a.mp4", 3, prepare=stretched(2)))
    box = page["#frame"].rect
    assert box["width"] / box["height"] == pytest.approx(320 / 48, rel=0.01)
    page.mark("known_length", [(100, 20), (700, 20)], 24)
    page.mark("lines", [(400, 20), (400, 100)], "gate")
    assert page.save().lines[0].points == pytest.approx(np.array([[80, 8], [80, 40]]), abs=1)


def test_marks_are_dragged_renamed_removed_and_undone_and_outlive_a_reload(browser, tmp_path):
    page = SitePage(browser, tmp_path)
    page.mark("lines", [(400, 200), (400, 400)], "gate")
    page.mark("lines", [(100, 200), (100, 400)], "other")
    page.drag((400, 400), (450, 420))
    page["#lines input"].send_keys(Keys.END, "way")
    page.drag((100, 200), (10, 10))
    page.all("#lines button")[1].click()
    assert len(page.all("#lines input")) == 1
    page["#undo"].click(), page["#undo"].click()
    browser.refresh()
    assert page["#restored"].is_displayed()
    lines = page.save().lines
    assert [line.name for line in lines] == ["gateway", "other"]
    ends = np.array([line.points for line in lines]).ravel()
    assert ends == pytest.approx([400, 200, 450, 420, 100, 200, 100, 400], abs=1.5)
    page["#discard"].click()
    assert not page.all("#lines input")


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans(browser, tmp_path):
    page = SitePage(browser, tmp_path)
    before = page.on_screen([(600, 100)])[0]
    for _ in range(4):
        origin = ScrollOrigin.from_viewport(*map(int, before))
        ActionChains(browser).scroll_from_origin(origin, 0, -100).perform()
    assert page["#frame"].rect["width"] > 1800
    assert page.on_screen([(600, 100)])[0][0] == pytest.approx(before[0], abs=6)
    page.drag((600, 100), (560, 100))
    assert page.on_screen([(600, 100)])[0][0] < before[0] - 70


def test_residuals_are_the_commands(browser, tmp_path):
    page = SitePage(browser, tmp_path)
    for pixel, place in zip([*CORNERS, (200, 150)], [(0, 0), (10, 0), (10, 30), (0, 30), (6, 10)]):
        page.mark("control_points", [pixel], *place)
    shown = [float(cell.text.split()[0]) for cell in page.all("output")]
    site = page.save()
    rows = [list(row.values()) for row in read_fields(tmp_path / "site.yaml")["control_points"]]
    pixels, places = np.hsplit(np.array(rows), 2)
    assert shown == pytest.approx(np.hypot(*(site.to_ground(pixels) - places).T), abs=0.05)
    assert max(shown) > 0.3 and "grid is" in page["#fit"].text and len(page.all("polyline")) > 40


@pytest.mark.parametrize(
    ("places", "cause"),
    [
        ([(0, 0), (0, 10), (30, 10), (30, 0)], "mirrored"),
        ([(0, 0), (10, 0), (20, 0), (0, 30)], "line"),
        ([(0, 0), (10, 0), (0, 30), (10, 30)], "swapped"),
    ],
)
def test_it_refuses_the_control_points_that_the_command_would(browser, tmp_path, places, cause):
    page = SitePage(browser, tmp_path)
    for pixel, place in zip(CORNERS, places):
        page.mark("control_points", [pixel], *place)
    assert cause in page["#fault"].text
    with pytest.raises(InputError, match=cause):
        fit_site(control_points(tmp_path, np.hstack([CORNERS, places]).tolist(), False))


def test_it_refuses_a_tangled_arm_at_once(browser, tmp_path):
    page = SitePage(browser, tmp_path)
    page.mark("arms", [(100, 100), (300, 300), (300, 100), (100, 300)], "bow")
    assert "crosses itself" in page["#fault"].text


def test_proposed_arms_count_every_vehicle(browser, exact_survey, tmp_path):
    obb("count", exact_survey, "--out", tmp_path / "first")
    page = Page(browser, tmp_path / "first/site.html")
    page["#propose"].click()
    obb("count", exact_survey, "--site", page.saved("site.yaml"), "--out", tmp_path / "second")
    first, second = (csv_rows(tmp_path / name / "vehicles.csv") for name in ("first", "second"))
    assert [row["movement"] for row in first] == [row["movement"] for row in second]
    assert {row["entry"] for row in second} == {"arm 1", "arm 2", "arm 3", "arm 4"}

"""The site page and the report, in a real browser."""

import os
import shutil
import time

import numpy as np
import pytest
from films import film, stretched
from helpers import TINY_MODEL, blank, obb
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys

from obb_runtime.ground.site_file import load_site

ODD_NAME = '</script><img src=x onerror="document.title=1"> $x^$ "Straße": #1'


@pytest.fixture(scope="module")
def browser():
    driver = shutil.which("chromedriver") or pytest.skip("needs Chromium and chromedriver")
    options = webdriver.ChromeOptions()
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    flags += " disable-component-update disable-sync window-size=1400,1000"
    for flag in flags.split() + ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as chrome:
        yield chrome


class Page:
    def __init__(self, browser, folder, *options, video=None):
        self.browser, self.folder = browser, folder
        frame = video or blank(folder / "frames" / "<i>.png", (800, 600))
        obb("site", frame, "--out", folder / "site.html", "--overwrite", *options)
        browser.execute_cdp_cmd(
            "Page.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder)}
        )
        browser.get((folder / "site.html").as_uri())

    def __getitem__(self, selector):
        return self.browser.find_element("css selector", selector)

    def mark(self, tool, points, *typed):
        self[f"[data-tool={tool}]"].click()
        box, hands = self["#frame"].rect, ActionChains(self.browser, duration=0)
        for point in np.array(points) * box["width"] / 800 + (box["x"], box["y"]):
            hands.w3c_actions.pointer_action.move_to_location(*point.round()).click()
        hands.perform()
        keys = [Keys.ENTER] * (tool in ("arms", "lanes")) + [Keys.TAB.join(map(str, typed))]
        ActionChains(self.browser).send_keys(*keys).perform()

    def save(self):
        (path := self.folder / "site.yaml").unlink(missing_ok=True)
        self["#save"].click()
        assert not self["#fault"].text
        deadline = time.monotonic() + 20
        while not (path.exists() and path.stat().st_size) and time.monotonic() < deadline:
            time.sleep(0.05)
        return load_site(path)


def test_clicks_become_a_site_that_can_be_edited_and_reported(browser, tmp_path):
    page = Page(browser, tmp_path)
    page["#save"].click()
    assert "one known length" in page["#fault"].text
    page.mark("known_length", [(100, 100), (700, 100)], "72,0")
    page.mark("lines", [(400, 200), (400, 400)], ODD_NAME)
    page.mark("arms", [(10, 200), (200, 200), (200, 400)], "No")
    page.mark("arms", [(600, 200), (790, 200), (790, 400), (600, 400)], "010")
    page.mark("lanes", [(100, 500), (400, 520), (700, 500)], "in", 3)
    first = page.save()
    earlier = (tmp_path / "site.yaml").rename(tmp_path / "earlier.yaml")
    for site in (first, Page(browser, tmp_path, "--site", earlier).save()):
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
    assert widths == [1100]


def test_control_points_clicked_while_zoomed_in(browser, tmp_path):
    page, pixels = Page(browser, tmp_path), np.array([[50, 250], [350, 250], [280, 50], [120, 50]])
    ground = np.array([[0, 0], [10, 0], [10, 30], [0, 30]])
    page["#zoom"].send_keys(Keys.PAGE_UP, Keys.PAGE_UP)
    assert page["#frame"].rect["width"] > 1800
    for pixel, place in zip(pixels, ground):
        page.mark("control_points", [pixel], *place)
    assert page.save().to_ground(pixels) == pytest.approx(ground, abs=0.15)


def test_wide_pixels_are_shown_wide_and_clicked_as_stored(browser, tmp_path):
    page = Page(browser, tmp_path, video=film(tmp_path / "a.mp4", 3, prepare=stretched(2)))
    box = page["#frame"].rect
    assert box["width"] / box["height"] == pytest.approx(320 / 48, rel=0.01)
    page.mark("known_length", [(100, 20), (700, 20)], 24)
    page.mark("lines", [(400, 20), (400, 100)], "gate")
    assert page.save().lines[0].points == pytest.approx(np.array([[80, 8], [80, 40]]), abs=1)

"""The report and the review page, in a real browser."""

from collections import Counter

import pytest
from helpers import csv_rows, obb
from pages import Page
from selenium.webdriver.support.select import Select


@pytest.fixture
def counted(exact_survey, tmp_path):
    obb("count", exact_survey, "--out", tmp_path / "count")
    return tmp_path / "count"


def turns_in(folder):
    rows = csv_rows(folder / "turns.csv")
    return Counter({(r["from"], r["entry"], r["exit"], r["class"]): int(r["count"]) for r in rows})


def test_every_number_leads_to_that_many_vehicles(browser, counted):
    Page(browser, counted / "report.html")
    links = browser.execute_script(
        "return [...document.querySelectorAll('td a, li a, svg a')]"
        ".map(a => [a.textContent, a.getAttribute('href').split('#')[1]])"
    )
    counts = [(int(text), query) for text, query in links if text.isdigit()]
    Page(browser, counted / "review.html")
    shown = browser.execute_script(
        "return arguments[0].map(query => {"
        "location.hash = query; onhashchange(); return +total.textContent })",
        [query for _, query in counts],
    )
    assert len(counts) > 100
    for (count, query), users in zip(counts, shown):
        assert 2 <= users <= 2 * count if "conflict" in query else users == count


def test_a_corrected_vehicle_changes_the_next_count_by_itself_alone(browser, exact_survey, counted):
    page = Page(browser, counted / "report.html")
    page["#diagram a"].click()
    page[".card"].click()
    vehicle = csv_rows(counted / "vehicles.csv")[int(page["#name"].text.split(":")[0])]
    assert page[".card img"].get_property("naturalWidth") and page.all("#ways polyline")
    Select(page["#class"]).select_by_visible_text("bicycle")
    Select(page["#exit"]).select_by_visible_text(vehicle["entry"])
    browser.refresh()
    path, again = page.saved("corrections.csv"), counted.with_name("again")
    assert (
        "1 road users were corrected"
        in obb("count", exact_survey, "--corrections", path, "--out", again).output
    )
    before, after, start = turns_in(counted), turns_in(again), ("00:00:00", vehicle["entry"])
    assert before - after == {(*start, vehicle["exit"], vehicle["class"]): 1}
    assert after - before == {(*start, vehicle["entry"], "bicycle"): 1}
    assert len(Page(browser, again / "review.html").all("#corrections button")) == 2


def test_deleting_joining_and_adding_are_saved(browser, exact_survey, counted):
    page = Page(browser, counted / "review.html")
    page[".card"].click(), page["#delete"].click()
    page.all(".card")[5].click()
    Select(page["#with"]).select_by_index(1)
    page["#join"].click(), page["#add"].click()
    path = page.saved("corrections.csv")
    assert [row["action"] for row in csv_rows(path)] == ["delete", "join", "add"]
    obb("count", exact_survey, "--corrections", path, "--out", again := counted.with_name("again"))
    assert len(csv_rows(again / "vehicles.csv")) == len(csv_rows(counted / "vehicles.csv")) - 1


def test_the_report_fits_a_phone_and_its_captions_do_not_meet(browser, counted):
    phone = {"width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    page = Page(browser, counted / "report.html")
    widest = browser.execute_script("return document.documentElement.scrollWidth")
    boxes = [caption.rect for caption in page.all("#diagram text")]
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    assert widest <= 360 and len(boxes) == 4 and len(page.all("#replays figure")) == 4
    for number, a in enumerate(boxes):
        for b in boxes[:number]:
            sides = (("x", "width"), ("y", "height"))
            assert any(a[k] + a[size] < b[k] or b[k] + b[size] < a[k] for k, size in sides)

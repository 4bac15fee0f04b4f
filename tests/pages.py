"""One of our pages, open in a real browser."""

import time

ODD_NAME = '</script><img src=x onerror="document.title=1"> $x^$ "Straße": #1'


class Page:
    def __init__(self, browser, path):
        self.browser, self.folder = browser, path.parent
        saving = {"behavior": "allow", "downloadPath": str(self.folder)}
        browser.execute_cdp_cmd("Page.setDownloadBehavior", saving)
        browser.get(path.as_uri())

    def __getitem__(self, selector):
        return self.browser.find_element("css selector", selector)

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def saved(self, name):
        (path := self.folder / name).unlink(missing_ok=True)
        self["#save"].click()
        assert not self["#fault"].text
        deadline = time.monotonic() + 20
        while not (path.exists() and path.stat().st_size) and time.monotonic() < deadline:
            time.sleep(0.05)
        return path

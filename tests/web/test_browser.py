"""`rlbench serve` as a process, and a whole game in Chromium by keyboard."""

import contextlib
import shutil
import signal

import httpx
import pytest
from helpers import start

import rlbench

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@contextlib.contextmanager
def server(*arguments):
    with start("serve", "beer", *arguments) as process:
        try:
            url = process.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:"), process.communicate()
            yield process, url
        finally:
            process.kill()


@pytest.fixture
def page():
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield browser.new_context(viewport={"width": 340, "height": 640}).new_page()


def enter(page, text):
    page.wait_for_selector("input:focus")
    page.keyboard.type(str(text))
    with page.expect_navigation():
        page.keyboard.press("Enter")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_command_prints_its_address_and_stops_cleanly():
    with server("--port", 0) as (process, url):
        assert "You are the wholesaler" in httpx.get(url, trust_env=False, timeout=60).text
        process.send_signal(signal.SIGTERM)
        assert process.communicate(timeout=60) == ("", "Serving beer. Ctrl-C stops it.\n")
        assert process.returncode == 0


@pytest.mark.slow
def test_a_game_by_keyboard_outlives_a_reload_a_second_tab_and_a_killed_server(page):
    requests, complaints, name = [], [], "<img src=x> " + "W" * 28
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda entry: "422" in entry.text or complaints.append(entry.text))
    with server("--port", 0) as (_, url):
        page.goto(url)
        assert fits(page)
        page.wait_for_selector("input:focus")
        page.keyboard.type(name)
        for key in ("Tab", "ArrowDown", "Tab"):
            page.keyboard.press(key)
        enter(page, "")
        # 12 in stock, 4 arrive and 8 are asked for.
        assert [page.inner_text(f"#{fact}") for fact in ("incoming", "stock")] == ["8", "8"]

        tab = page.context.new_page()
        tab.goto(page.url)
        enter(tab, 20)
        tab.close()
        enter(page, 20)
        enter(page, "1.5")
        assert "not an order" in page.inner_text("[role=alert]")
        enter(page, 20)
        page.reload()
        assert page.inner_text("h1").startswith("Week 3 of 36")
        assert fits(page)

    port = httpx.URL(url).port
    with server("--port", port, "tag=class") as (process, _):
        for _ in range(34):
            enter(page, 20)
        (run,) = rlbench.status(tag="class")
        assert page.inner_text("#totals").split() == ["Total", f"{-run.score:,g}", "553.5"]
        assert name in page.inner_text("h1")
        assert page.locator("svg polyline").count() == 8
        assert fits(page)

        page.select_option("select", "forecast_rule")
        with page.expect_navigation():
            page.click("button")
        assert "forecast_rule" in page.inner_text("#verdict")
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
    assert all(request.startswith(url) for request in requests)
    assert not complaints

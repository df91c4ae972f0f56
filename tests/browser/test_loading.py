"""The loading screen and what the loader offers Python, around a miniature application."""

import re

import pytest
from playwright.sync_api import expect

from darwin_table.site.archives import make_zip
from darwin_table.site.sources import Sources
from tests.site.miniature import PACKAGE, miniature, publish, write
from tools import chromium
from tools.hosting import StaticHost

ASK_WORKER = """messages => new Promise(resolve => {
    const worker = darwin.newWorker(), replies = [];
    worker.onmessage = ({data}) => {
        replies.push(data);
        if (data.id === messages.at(-1).id && !data.progress) resolve(replies);
    };
    for (const message of messages) worker.postMessage(message);
})"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    sources = miniature(tmp_path_factory.mktemp("sources"))
    write(sources, f"{PACKAGE}/games/tortoise/rules.py", "def half_written(")
    return publish(sources, tmp_path_factory.mktemp("site"))


@pytest.fixture
def host(folder):
    with StaticHost(folder) as host:
        yield host


@pytest.fixture
def visitor(new_visitor, host):
    return new_visitor(host.url)


def test_the_home_screen_shows_before_python_and_a_tap_on_it_is_kept(visitor, host):
    held = []
    visitor.context.route("**/*.wasm", lambda route: held.append(route))
    page = visitor.open(wait=False)
    with page.expect_request("**/finch.tgz"):
        page.get_by_text("Play Finch").click()
    expect(page.locator("#loading-title")).to_be_visible()
    page.wait_for_function("() => document.querySelector('progress').value > 0")
    assert page.evaluate("document.querySelector('progress').value") < 0.5
    assert page.locator("html[data-ready]").count() == 0

    held[0].continue_()
    chromium.wait_until_ready(page)
    assert page.url.endswith("#new=finch")
    expect(page.locator("#loading")).to_be_hidden()
    assert len([path for path in host.requested if path.endswith((".wasm", "start.zip.gz"))]) == 2


@pytest.mark.parametrize(
    ("lack", "message"),
    [("WebAssembly", "need WebAssembly"), ("DecompressionStream", "browser is too old")],
)
def test_a_browser_that_cannot_play_is_told_why(visitor, host, lack, message):
    visitor.context.add_init_script(f"delete window.{lack}")
    page = visitor.open(wait=False)
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.get_by_role("button")).to_be_hidden()
    assert not [path for path in host.requested if path.endswith(".wasm")]


def test_the_built_page_opened_from_disk_says_how_to_serve_it(visitor, folder):
    visitor.allow("")  # The browser refuses the modules.
    page = visitor.context.new_page()
    page.goto((folder / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("opened from disk")
    expect(page.get_by_role("alert")).to_contain_text("python -m http.server")
    expect(page.get_by_role("button")).to_be_hidden()
    assert "serve.py" not in page.locator("body").inner_text()


def test_the_unbuilt_page_says_how_to_build_it_whether_served_or_opened_from_disk(visitor):
    visitor.allow("")  # None of the files that it names is there.
    page, root = visitor.context.new_page(), Sources().root
    with StaticHost(root) as host:
        for address in (host.url, (root / "index.html").as_uri()):
            page.goto(address)
            shown = page.locator("body").inner_text()
            assert "run python serve.py in this folder" in shown
            assert not re.search(r"\$|Loading|plugins", shown)


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("base.css", "base.css could not be loaded"),
        ("python.js", "A script could not be loaded"),
        ("pyodide.asm.js", "A script could not be loaded"),
        ("base.tgz", "base.tgz could not be loaded (error 503)"),
        ("start.zip.gz", "start.zip.gz could not be loaded (error 503)"),
        ("pyscript.toml", "pyscript.toml could not be loaded"),
        ("main.py", "main.py"),
    ],
)
def test_a_file_that_fails_is_reported(visitor, host, file, message):
    visitor.allow("")
    host.failing = {file}
    page = visitor.open(wait=False)
    expect(page.get_by_role("alert")).to_contain_text(message)


def test_an_exception_at_the_start_is_reported(visitor):
    visitor.allow("LookupError")
    sabotage = "if (location.host) sessionStorage['at start'] = 'raise LookupError(1835)'"
    visitor.context.add_init_script(sabotage)
    expect(visitor.open(wait=False).get_by_role("alert")).to_contain_text("LookupError: 1835.")


def test_a_damaged_download_is_reported_and_can_be_tried_again(visitor):
    visitor.allow("")  # The refusal, and downloads that the retry cuts short.
    damaged = {"body": b"\0asm\1\0\0\0\1\77", "content_type": "application/wasm"}
    visitor.context.route("**/*.wasm", lambda route: route.fulfill(**damaged), times=1)
    page = visitor.open(wait=False)
    expect(page.get_by_role("alert")).to_contain_text("could not be set up")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("html[data-ready] h1")).to_have_text("first")


def test_a_game_is_fetched_when_asked_for_and_again_after_a_failure(visitor, host):
    visitor.allow("503")
    page = visitor.open()
    assert not [path for path in host.requested if "finch" in path]
    assert page.locator("symbol#icon-compass").count() == 1

    host.failing = {"finch.tgz", "finch.svg"}
    assert "could not be loaded" in page.evaluate("darwin.loadGame('finch').catch(String)")
    assert "no game called" in page.evaluate("darwin.loadGame('dodo').catch(String)")
    host.failing = set()
    page.evaluate("Promise.all(['finch', 'finch', 'tortoise'].map(darwin.loadGame))")

    assert page.evaluate("python('module(\"darwin_table.games.finch.rules\").BEAK')") == "'first'"
    assert page.locator("symbol#icon-sparrow, symbol#seed").count() == 2
    expect(page.locator("h1")).to_have_css("font-size", "77px")

    assert not [path for path in host.requested if "songs" in path]
    page.evaluate("darwin.loadGame('darwin_table.games.finch.nests')")
    assert page.evaluate("python('module(\"darwin_table.games.finch.nests\").CALL')") == "'tchip'"
    assert page.locator("symbol#icon-musical-notes").count() == 1
    expect(page.locator("h1")).to_have_css("font-size", "55px")


def test_a_standard_module_that_has_not_arrived_is_fetched_by_its_import(visitor, host):
    visitor.allow("503")
    host.failing = {"late.zip"}
    with visitor.context.expect_event("response", lambda reply: reply.url.endswith("late.zip")):
        page = visitor.open()
    host.failing = set()
    assert page.evaluate("python('module(\"json.tool\").__name__')") == "'json.tool'"


def test_a_worker_answers_in_order_and_outlives_errors(visitor):
    information = "Metadata-Version: 2.1\nName: bot\nVersion: 1\nRequires-Dist: elsewhere\n"
    wheel = make_zip(
        {
            "bot.py": b"NAME = 'Emma'",
            "bot-1.dist-info/METADATA": information.encode(),
            "bot-1.dist-info/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
            "bot-1.dist-info/RECORD": b"",
        }
    )
    messages = [
        {"id": 1, "game": "tortoise", "request": "module('darwin_table.games.tortoise.rules')"},
        {"id": 2, "game": "finch", "request": "module('darwin_table.games.finch.nests').CALL"},
        {"id": 3, "wheel": [1, 2, 3], "name": "junk-1-py3-none-any.whl"},
        {"id": 4, "wheel": list(wheel), "name": "bot-1-py3-none-any.whl"},
        {"id": 5, "request": "module('bot').NAME, content", "bytes": [104, 105]},
    ]
    replies = visitor.open().evaluate(ASK_WORKER, messages)
    assert [reply["id"] for reply in replies if "progress" in reply] == [1, 2, 5]
    broken, finch, junk, installed, bot = (r for r in replies if "progress" not in r)
    assert "SyntaxError" in broken["error"]
    assert finch == {"id": 2, "answer": "'tchip'"}
    assert "zip" in junk["error"]
    assert installed == {"id": 4, "answer": "bot-1-py3-none-any.whl"}
    assert bot == {"id": 5, "answer": "('Emma', b'hi')"}


def test_python_never_switches_stacks_on_the_page_or_in_a_worker(visitor):
    """Chromium can crash on a switched stack; see python.js."""
    ask = "module('pyodide_js._module').jspiSupported"
    page = visitor.open()
    assert page.evaluate("code => python(code)", ask) == "False"
    assert page.evaluate(ASK_WORKER, [{"id": 1, "request": ask}])[-1]["answer"] == "False"

"""The engine's client outlives its worker: one that dies, hangs, is cancelled or can't be downloaded."""

import pytest

import noguess
from e2e.support.checks import wait_until
from e2e.support.pages import asset_url, mount_blank_page

pytestmark = pytest.mark.pyodide

REQUEST = {"kind": "futoshiki", "size": 4, "tier": "easy", "seed": 1}
SLOW_REQUEST = {"kind": "ripple", "size": 17, "tier": "extreme", "seed": 1}

# Each strikes when the worker is about to answer.
CRASH = "postMessage = () => setTimeout(() => { throw new Error('Out of memory') })"
VANISH = "postMessage = () => close()"
HANG = "postMessage = () => { for (;;); }"


IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Safari/605.1.15"
# Lists the small modules that reach the browser and hold wasm-gc's ref.test, which iOS 18 crashes on.
WATCH_FOR_GC = """{
    self.compiledGc = [];
    const noted = (bytes) => {
        if (/,251,20,/.test([...bytes].join())) compiledGc.push(bytes.length);
        return bytes;
    };
    const { compile, Module } = WebAssembly;
    WebAssembly.compile = (bytes) => compile(noted(bytes));
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(noted(bytes)) });
}"""


@pytest.fixture
def page_with_engine(blank_page, site_url, site_dir):
    blank_page.clock.install()
    return with_engine(blank_page, site_url, site_dir)


def with_engine(page, site_url, site_dir):
    page.evaluate(
        """async (url) => {
            window.engine = (await import(url)).createEngine();
            window.statuses = [];
            engine.watch((status) => statuses.push(status));
            window.ask = (request, options) => engine.call("generate", request, options).catch((e) => `${e}`);
        }""",
        asset_url(site_url, site_dir, "engine/client.js"),
    )
    return page


def run_first_in_workers(page, script, site_dir):
    source = next(site_dir.glob("assets/*/engine/worker.js")).read_text(encoding="utf-8")
    page.context.route(
        "**/worker.js", lambda route: route.fulfill(body=f"{script};{source}", content_type="text/javascript")
    )


def ask(page):
    return page.evaluate("(request) => ask(request)", REQUEST)


def expected():
    return noguess.generate(**REQUEST).to_json()


@pytest.mark.slow
def test_a_request_survives_a_worker_that_crashes_vanishes_or_hangs(page_with_engine, problems):
    page = page_with_engine
    problems.allow("Out of memory")
    assert ask(page) == expected()
    for fault, silence in [(CRASH, 0), (VANISH, 21_000), (HANG, 21_000)]:
        victim = page.workers[-1]
        victim.evaluate(f"void ({fault})")
        page.evaluate("(request) => { window.answer = ask(request) }", REQUEST)
        page.clock.run_for(silence)
        assert page.evaluate("answer") == expected()
        assert page.workers[-1] is not victim
    assert "failed" not in page.evaluate("statuses.map((status) => status.state)")


def test_long_work_reports_progress_and_cancelling_it_frees_the_engine(page_with_engine):
    page = page_with_engine
    outcomes = page.evaluate(
        """([slow, quick]) => {
            const stop = new AbortController();
            const running = ask(slow, { signal: stop.signal, onProgress: () => stop.abort() });
            const queued = Array.from({ length: 50 }, () => ask(slow, { signal: stop.signal }));
            return Promise.all([ask(quick), running, ...queued]);
        }""",
        [SLOW_REQUEST, REQUEST],
    )
    assert outcomes[0] == expected()
    assert all(outcome.startswith("AbortError") for outcome in outcomes[1:])

    page.evaluate("(slow) => { window.answer = ask(slow); engine.close(); }", SLOW_REQUEST)
    assert page.evaluate("answer").startswith("AbortError")
    assert page.evaluate("statuses.at(-1).state") == "idle"


@pytest.mark.slow
def test_a_failed_download_says_why_and_a_retry_mends_it(page_with_engine, host, problems):
    page = page_with_engine
    problems.allow("Failed to load resource")
    for path, fault, cause in [
        (r"\.wasm", "cut", "pyodide.asm.wasm arrived incomplete"),
        (r"engine\.bin", "missing", "404 for engine.bin"),
        (r"engine\.bin", "corrupt", "engine.bin arrived incomplete or damaged"),
        (r"/worker\.js", "missing", "could not be loaded"),
    ]:
        host.faults = {path: fault}
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        assert cause in ask(page)
        status = page.evaluate("statuses.at(-1)")
        assert status["state"] == "failed"
        assert cause in status["message"]

    host.faults = {}
    page.evaluate("statuses.length = 0; engine.retry()")
    wait_until(page, "statuses.at(-1).state === 'ready'")
    fractions = page.evaluate("statuses.map((status) => status.fraction)")
    assert len(fractions) > 2
    assert fractions == sorted(fractions)
    assert ask(page) == expected()


@pytest.mark.slow
def test_a_download_that_is_cut_once_is_mended_unasked(page_with_engine, host, problems):
    page = page_with_engine
    problems.allow("Failed to load resource")
    host.faults = {r"stdlib": "cut"}
    page.evaluate("(request) => { window.answer = ask(request) }", REQUEST)
    wait_until(page, "statuses.some((status) => status.message.startsWith('Restarting'))")
    host.faults = {}
    assert page.evaluate("answer") == expected()


@pytest.mark.slow
@pytest.mark.parametrize(("device", "gc_modules"), [({"user_agent": IPAD}, 0), ({}, 2)], ids=["ipad", "chromium"])
def test_wasm_gc_is_avoided_on_webkit_alone(new_context, host, site_url, site_dir, tmp_path, device, gc_modules):
    page = new_context(**device).new_page()
    page.goto(mount_blank_page(host, tmp_path))
    run_first_in_workers(page, WATCH_FOR_GC, site_dir)
    assert ask(with_engine(page, site_url, site_dir)) == expected()
    assert len(page.workers[0].evaluate("compiledGc")) == gc_modules


@pytest.mark.slow
def test_a_browser_that_cannot_run_python_is_told_so_at_the_first_try(page_with_engine, host, site_dir, problems):
    page = page_with_engine
    problems.allow("Content Security")

    def failure():
        page.evaluate("statuses.length = 0")
        message = ask(page)
        assert "Restarting" not in str(page.evaluate("statuses"))
        return message

    policy, host.policy = host.policy, "default-src 'self'"
    assert "allow 'wasm-unsafe-eval'" in failure()
    host.policy = policy
    run_first_in_workers(page, "delete self.WebAssembly", site_dir)
    assert "switched off" in failure()
    assert not any(path.endswith(".wasm") for path in host.requests)

    page.context.unroute("**/worker.js")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.faults = {r"\.wasm": "corrupt"}
    assert "can't compile it" in failure()
    host.faults = {}
    assert ask(page) == expected()

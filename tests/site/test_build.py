"""What a build holds, and that it depends on nothing but the commit."""

import gzip
import json
import posixpath
import re
import shutil
import socket
import zlib

import pytest

import noguess
from noguess.kinds import KINDS
from noguess.site import precompile, runtime
from noguess.site.assemble import site_files, web_sources
from noguess.site.cache import cache_folder
from noguess.site.files import unzipped
from noguess.site.pages import pointed_at, with_shared_head
from noguess.site.server import serve


@pytest.fixture(scope="module")
def site():
    return site_files(web_sources())


@pytest.fixture
def downloads_only(site, tmp_path, monkeypatch):  # noqa: ARG001 (the first build makes the downloads)
    """A cache with the downloads and no results, and no network."""
    for download in [*cache_folder().glob("*.tgz"), *cache_folder().glob("*.whl")]:
        shutil.copy(download, tmp_path)
    monkeypatch.setenv("NOGUESS_CACHE", str(tmp_path))
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("The build reached for the network"))


def one(files, suffix):
    (content,) = (content for name, content in files.items() if name.endswith(suffix))
    return content


@pytest.mark.slow
@pytest.mark.usefixtures("downloads_only")
def test_a_second_build_needs_no_network_and_gives_the_same_files(site):
    again = site_files(web_sources())
    assert {name for name in site | again if site.get(name) != again.get(name)} == set()


@pytest.mark.usefixtures("downloads_only")
def test_without_node_the_wheel_holds_source_and_the_build_says_so(monkeypatch, capsys):
    monkeypatch.setattr(precompile, "find_node", lambda: None)
    _, wheels = runtime.runtime_and_engine({"noguess/bridge.py": b""}, "1")
    assert "noguess/bridge.py" in unzipped(wheels["engine.bin"].content)
    assert "without bytecode" in capsys.readouterr().err


def test_the_browsers_wheel_holds_bytecode_for_only_what_it_runs(site):
    names = unzipped(zlib.decompress(one(site, "engine.bin")))
    assert "noguess/bridge.pyc" in names
    assert not [name for name in names if re.search(r"\.py$|\.pot?$|/(cli|course|disk|site|stats)/|pdf|__main__", name)]


def test_the_reader_of_pictures_is_a_small_download_of_its_own(site):
    reader, wheel = (unzipped(zlib.decompress(one(site, name))) for name in ("reader.bin", "engine.bin"))
    assert {"noguess/photo/__init__.pyc", "noguess/photo/weights.bin"} <= reader.keys()
    assert not [name for name in wheel if "/photo/" in name]
    assert len(gzip.compress(one(site, "reader.bin"))) <= 150_000


def test_a_change_to_the_app_moves_its_assets_but_not_the_runtime(site):
    web = web_sources()
    changed = site_files(web | {"app/base.css": web["app/base.css"] + b"p { color: red; }\n"})
    kept = {name.split("/")[1] for name in site.keys() & changed.keys() if name.startswith("assets/")}
    assert [folder.split("-")[0] for folder in kept] == ["pyodide"]
    assert changed["sw.js"] != site["sw.js"]


def test_every_file_that_a_page_or_the_manifest_names_is_in_the_site(site):
    pages = [content.decode() for name, content in site.items() if name.endswith(".html")]
    urls = {
        url for page in pages for url in re.findall(r'<(?:link|script|img|iframe)[^>]*(?:href|src)="([^"#?]+)', page)
    }
    urls |= {icon["src"] for icon in json.loads(site["manifest.webmanifest"])["icons"]}
    assert {"manifest.webmanifest"} < urls
    assert {posixpath.normpath(url) for url in urls} - site.keys() == set()


def test_a_page_preloads_its_static_imports_and_no_others():
    web = {
        "page.html": b'<head><script type="module" src="app/a/main.js"></script></head>',
        "app/a/main.js": b'import {\n  b,\n} from "../b.js";\nconst later = () => import("./later.js");\n',
        "app/b.js": b'import "./a/main.js";\nexport { c } from "./c.js";\n',
    }
    page = pointed_at("assets/1/", with_shared_head("page.html", web))
    preloads = re.findall(rb'modulepreload" href="([^"]+)', page)
    assert preloads == [b"assets/1/a/main.js", b"assets/1/b.js", b"assets/1/c.js"]


def test_the_bank_holds_true_puzzles_of_every_kind(site):
    for kind in KINDS:
        puzzles = json.loads(one(site, f"/{kind}.bank.json"))
        assert {puzzle["kind"] for puzzle in puzzles} == {kind}
        assert {"easy", "medium", "hard"} <= {puzzle["tier"] for puzzle in puzzles}
        assert all(noguess.grade(noguess.parse(puzzle)).tier == puzzle["tier"] for puzzle in puzzles)


def test_the_site_carries_the_licences_of_what_it_bundles(site, pytestconfig):
    notices = site["licences.txt"].decode()
    assert (pytestconfig.rootpath / "LICENSE").read_text() in notices
    for name in [
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Emscripten",
        "Donald Stufft",
        "David Evans",
    ]:
        assert name in notices


def test_serving_on_a_busy_port_says_so():
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(OSError, match="Could not listen on port"):
        serve(busy.getsockname()[1])

"""The site's cut-down Python still runs the engine, its error paths and an installed kind's rare imports."""

import subprocess
from pathlib import Path

import pytest

import noguess
from noguess.site import precompile
from noguess.site.files import under, unzipped, write_tree
from noguess.site.packages import package_sources
from noguess.site.runtime import runtime_and_engine
from noguess.site.wheel import engine_sources

KIND = b'''
"""The rules."""
import importlib
from importlib.resources import files
import helper

def rare():
    import statistics
    from xml.dom import minidom

    named = importlib.import_module("graphlib")
    text = files("odd").joinpath("data.xml").read_bytes().decode("cp437")
    return minidom.parseString(text).firstChild.tagName, statistics.mean([1, 3]), named.__name__, helper.hue(), __doc__
'''
HELPER = b"def hue():\n    import colorsys\n    return colorsys.rgb_to_hsv(1, 0, 0)[0]"

ENGINE_RUNS = """
import datetime, pathlib, traceback, warnings
import noguess
for path in pathlib.Path("/job/in").rglob("*.pyc"):
    importlib.import_module(".".join(path.with_suffix("").parts[3:]).removesuffix(".__init__"))
text = noguess.convert(noguess.generate("futoshiki", 4, "easy", 1), "text")
for codec in ("utf-8-sig", "utf-16", "cp1252"):
    assert noguess.parse(f"Caf\\xe9\\n{text}".encode(codec)).title == "Caf\\xe9"
assert datetime.datetime.strptime("2027", "%Y").year == 2027
assert 10**9000 // 10**4000 == 10**5000
warnings.warn("heard")
try:
    noguess.pars
except AttributeError:
    assert "Did you mean: 'parse'" in traceback.format_exc()
assert not any(map(importlib.util.find_spec, ["unittest", "colorsys"]))
"""


def run_in_the_sites_python(code, folder):
    runtime, wheels = runtime_and_engine(engine_sources(), noguess.__version__)
    script = f"""
import importlib.util, sys
sys.path.append("/job/in")
def job():
    exec({code!r})
"""
    files = under("runtime/", runtime | {"package.json": b'{"type": "module"}'}) | {"job.py": script.encode()}
    for wheel in wheels.values():
        files |= under("in/", unzipped(wheel.content))
    write_tree(folder, files)
    command = [precompile.find_node(), Path(precompile.__file__).with_name("run.mjs"), folder, folder / "job.py", "job"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr[-3000:]


def record(name, *paths):
    return {f"{name}-1.dist-info/RECORD": "".join(f"{path},,\n" for path in paths).encode()}


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A package that offers a kind and requires another, as pip would leave them."""
    files = {
        "odd/__init__.py": KIND,
        "odd/data.xml": b"<grid/>",
        "odd-1.dist-info/METADATA": b"Name: odd\nRequires-Dist: noguess\nRequires-Dist: helper>=1\n"
        b"Requires-Dist: pytest; extra == 'test'\n",
        "odd-1.dist-info/entry_points.txt": b"[noguess.kinds]\nodd = odd:rare\nbroken = gone:KIND\n",
        "helper.py": HELPER,
        "helper-1.dist-info/METADATA": b"Name: helper\n",
    }
    write_tree(tmp_path / "packages", files | record("helper", "helper.py"))
    monkeypatch.syspath_prepend(tmp_path / "packages")
    return tmp_path / "packages"


def test_the_engine_and_its_error_paths_run(tmp_path):
    run_in_the_sites_python(ENGINE_RUNS, tmp_path)


@pytest.mark.slow
@pytest.mark.usefixtures("installed")
def test_an_installed_kind_keeps_all_that_it_imports(tmp_path):
    assert not any("pytest" in name for name in package_sources())
    code = """
from importlib.metadata import entry_points
assert entry_points(group="noguess.kinds")["odd"].load()() == ("grid", 2, "graphlib", 0, "The rules.")
"""
    run_in_the_sites_python(code, tmp_path)


def test_a_kind_that_needs_compiled_code_is_refused(installed):
    write_tree(installed, {"fast.so": b""} | record("helper", "helper.py", "fast.so"))
    with pytest.raises(noguess.PuzzleError, match=r"odd needs compiled code \(fast.so\)"):
        package_sources()

"""Imports point one way, and the engine stands alone."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import noguess
from noguess.kinds import KINDS
from noguess.site.wheel import engine_sources

PACKAGE = Path(noguess.__file__).parent

#: From the bottom up. A part may import only itself and the parts on earlier lines.
LAYERS = [
    ["text", "disk"],
    ["engine"],
    ["shapes"],
    ["rules"],
    ["kit"],
    ["kinds"],
    ["photo"],
    ["formats"],
    ["daily", "drawing"],
    ["printing"],
    ["api", "bridge", "stats"],
    ["__init__"],
    ["course"],
    ["site"],
    ["cli"],
    ["__main__"],
]
#: What each part of the engine may import.
ENGINE = {
    "model": [],
    "exact": ["model"],
    "deduce": ["model"],
    "explain": ["model", "exact", "deduce"],
    "kind": ["model", "deduce"],
    "make": ["model", "exact", "deduce", "explain", "kind"],
}
SOURCE_SUFFIXES = {".py", ".js", ".mjs", ".html", ".css", ".json", ".webmanifest", ".svg"}
BUILT_IN = sorted(path.parent.name for path in PACKAGE.glob("kinds/*/__init__.py"))
#: What a kind may build on. Killer and the variants are Sudoku.
BASES = {"registry", "latin", "constrained", "sudoku"}
LEVEL = {part: level for level, parts in enumerate(LAYERS) for part in parts}


def sources(part):
    return sorted((PACKAGE / part).rglob("*.py")) or [PACKAGE / f"{part}.py"]


def is_experiment(path):
    """A kind's experiments are loaded only by `stats`, and stand on its layer."""
    return path.match("kinds/*/experiments.py") or path.match("kinds/*/experiments/*")


def is_spelling(path):
    """A kind's formats are loaded only by `formats`, and stand on its layer."""
    return path.match("kinds/*/formats.py") or path.match("kinds/*/formats/*")


def imports(path):
    """Dotted names, of those inside functions too."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_part_has_its_layer():
    assert {path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in PACKAGE.rglob("*.py")} == set(LEVEL)


@pytest.mark.parametrize("part", LEVEL)
def test_imports_point_down(part):
    for path in sources(part):
        for package, _, rest in (name.partition(".") for name in imports(path)):
            assert package not in ("bench", "tests", "e2e"), path
            # Python and notebooks call the methods of a puzzle or a step, which ask the public functions.
            if package == "noguess" and (rest or path.name not in ("puzzle.py", "steps.py")):
                target = first if (first := rest.partition(".")[0]) in LEVEL else "__init__"
                source = "stats" if is_experiment(path) else "formats" if is_spelling(path) else part
                assert target == source or LEVEL[target] < LEVEL[source], f"{path} imports {target}"


@pytest.mark.parametrize("kind", BUILT_IN)
def test_no_kind_imports_another(kind):
    names = [name for path in sources(f"kinds/{kind}") for name in imports(path) if name.startswith("noguess.kinds")]
    assert {name.split(".")[2] for name in names} - BASES == {kind} - BASES


def test_only_a_kinds_folder_names_it():
    """But for the registry, the kinds' bases, old pickles, the daily's roster, the sample post and Import's advice.

    Towers is a rule, and the picture reader is Sudoku's own.
    """
    kinds = [KINDS[name] for name in BUILT_IN]
    names = {name for kind in kinds for name in (kind.name, *kind.about.other_names)}
    # A variant is also any puzzle with a further rule, and a style of button. A little killer is a constraint.
    names = names - {"variant"} | {"(?<=kinds.)variant", '(?<=== ")variant'}
    pattern = re.compile(rf"(?<![a-z])(?<!little )({'|'.join(sorted(names))})", re.IGNORECASE)
    web = PACKAGE.parents[1] / "web"
    allowed = {
        PACKAGE / "kinds" / "__init__.py",
        PACKAGE / "kinds" / "constrained.py",
        PACKAGE / "kinds" / "pickled.py",
        PACKAGE / "daily" / "schedule.py",
        web / "sample-post.html",
        web / "app" / "share" / "import" / "about.js",
    }
    folders = {PACKAGE / "kinds" / name for name in BUILT_IN} | {PACKAGE / "rules" / "towers", PACKAGE / "photo"}
    paths = [path for root in (PACKAGE, web) for path in root.rglob("*") if path.suffix in SOURCE_SUFFIXES]
    paths = [path for path in paths if path not in allowed and folders.isdisjoint(path.parents)]
    assert web / "index.html" in paths
    assert {str(path): found[0] for path in paths if (found := pattern.search(path.read_text(encoding="utf-8")))} == {}


@pytest.mark.parametrize("part", ENGINE)
def test_the_engines_imports_point_down(part):
    """So the exact solver, in particular, imports nothing of the ladder."""
    names = [name for path in sources(f"engine/{part}") for name in imports(path) if name.startswith("noguess.engine")]
    assert {name.split(".")[2] for name in names} <= {part, *ENGINE[part]}


@pytest.mark.parametrize(
    "path",
    [*PACKAGE.glob("rules/*/checks.py"), *PACKAGE.glob("rules/*/solving.py"), *PACKAGE.glob("kinds/*/checks.py")],
    ids=lambda path: path.parent.name,
)
def test_the_checks_import_nothing_that_the_ladder_uses(path):
    allowed = re.compile(r"noguess\.(engine\.exact|engine\.model\.propagator|rules\.\w+\.checks)\.")
    assert [name for name in imports(path) if name.startswith("noguess") and not allowed.match(name)] == []


@pytest.mark.parametrize("part", ["rules", "kinds", "kit"])
def test_only_the_engine_reads_the_layout_of_a_state(part):
    layout = re.compile(
        r"state >>|(?<!thinner)\.(start|full|field|guard|guards|lows|cell_fields|cell_guards|fact_at)\b(?!\()"
    )
    assert [path.name for path in sources(part) if layout.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("rule", sorted(path.parent.name for path in PACKAGE.glob("rules/*/__init__.py")))
def test_no_rule_imports_another(rule):
    """But for the constraints, which build on the others."""
    names = [name for path in sources(f"rules/{rule}") for name in imports(path) if name.startswith("noguess.rules")]
    assert {name.split(".")[2] for name in names} == {rule} or rule == "constraints"


def test_the_library_and_the_bridge_run_on_the_standard_library_alone():
    script = "import noguess.bridge; print(noguess.generate('futoshiki', 4, 'easy')._repr_svg_())"
    assert b"<svg" in subprocess.check_output([sys.executable, "-S", "-c", script], cwd=PACKAGE.parent)


def test_the_browser_gets_no_experiment():
    assert [name for name in engine_sources() if re.search("stats|experiments", name)] == []


def test_reading_and_writing_load_no_experiment():
    script = "import sys, noguess.bridge; noguess.parse('A A'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=PACKAGE.parent, text=True).split()
    assert "noguess.kinds.ripple.formats" in loaded
    assert [name for name in loaded if re.match(r"noguess\.(stats|.*experiments)", name)] == []


def test_the_function_daily_is_not_replaced_by_the_package_of_that_name():
    script = "import noguess, noguess.bridge, noguess.daily.hosted; assert callable(noguess.daily)"
    subprocess.run([sys.executable, "-c", script], cwd=PACKAGE.parent, check=True)

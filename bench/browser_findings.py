"""The browser's measurements, held against their targets."""

from collections.abc import Iterator, Sequence
from math import ceil
from statistics import median

from bench.findings import Finding, at_most
from noguess.engine.model.geometry import Json
from noguess.engine.model.tiers import TIERS
from noguess.stats.table import Entry, Table


def percentile_95(times: Sequence[float]) -> float:
    return sorted(times)[ceil(0.95 * len(times)) - 1]


def _figure(cell: Json) -> float:
    times: list[float] = cell["generate_ms"]
    return percentile_95(times) if cell["small"] else median(times)


def findings(measured: Json) -> Iterator[Finding | Table]:
    cells, start, sizes, embeds = (measured[key] for key in ("cells", "start", "sizes", "embeds"))
    for small, name, target in ((True, "95th percentile of the small", 1000), (False, "median of the large", 3000)):
        figures = [_figure(cell) for cell in cells if cell["small"] == small]
        over = sum(figure > target for figure in figures)
        measure = f"Browser: slowest {name} boards ({over} of {len(figures)} cells are over)"
        yield at_most(measure, max(figures), target, "ms")
    hints = [time for cell in cells for time in cell["hint_ms"]]
    yield at_most(f"Browser: 95th percentile of {len(hints):,} hints", percentile_95(hints), 100, "ms")
    yield at_most(f"Second visit: ready in {start['ours_ms']:.0f} ms, over stock Pyodide's start", start["ratio"], 0.6)
    yield at_most("First board playable, gzipped", sizes["first_board_bytes"] / 1e3, 120, "KB")
    yield at_most("The whole site, gzipped", sizes["site_bytes"] / 1e6, 6.3, "MB")
    yield at_most("Browser: a worker that has made every cell", measured["worker_mb"]["worked"], 250, "MB")
    yield at_most(f"Ten embeds over one, which takes {embeds['one_mb']:.0f} MB", embeds["ratio"], 1.5)

    boards: dict[str, dict[str, Entry]] = {}
    for cell in cells:
        name = f"{cell['kind'].title()} {cell['size']}{'' if cell['small'] else ' (median)'}"
        boards.setdefault(name, {})[cell["tier"]] = round(_figure(cell))
    rows = [[name, *map(times.get, TIERS)] for name, times in boards.items()]
    few, many = (function(len(cell["generate_ms"]) for cell in cells) for function in (min, max))
    note = f"Milliseconds in {measured['browser']}: the 95th percentile of {many} seeds, or the median of {few}."
    yield Table("browser", "Generating in the browser", note, ["", *TIERS], rows)

"""Blocks: a few runs whose sums across and sums down cover the same empty cells, but for one or two.

Think of the runs as points, and of each empty cell as a line between its two runs. A block is then a small cluster that
comes loose when one or two lines are cut.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from noguess.engine.deduce.technique import Elimination
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Fact, Mask, State
from noguess.engine.model.geometry import Cell, House
from noguess.engine.model.names import cell_name, cell_names, listed_name
from noguess.engine.model.reasons import LazyReason, Reason
from noguess.engine.model.tiers import Tier
from noguess.rules.sums.runs import Run, Sums
from noguess.rules.sums.wording import outcome, so, worked
from noguess.text.message import Text, say, sentences

MOST_RUNS = 10


class Block(NamedTuple):
    runs: Sequence[Run]
    #: The cells that just one of the runs covers: 1 if that is a run across, and -1 if it is a run down.
    fringe: dict[Cell, int]
    scope: Mask

    def unknown(self, board: Board, state: State) -> tuple[list[Cell], int]:
        """The empty cells of the fringe, and what they come to, each with its sign."""
        empty, total = [], sum(run.rule.total if run.rule.is_across else -run.rule.total for run in self.runs)
        for cell, sign in self.fringe.items():
            values = board.space.values(state, cell)
            if len(values) == 1:
                total -= sign * values[0]
            else:
                empty.append(cell)
        return empty, total


class BlockDifference(Elimination[Block]):
    id = "block"
    name = say("Across against down")
    tier = Tier.EXPERT
    explanation = say(
        "Add up a block's sums across, and then its sums down. They count the same cells, but for those that stick "
        "out. If just one or two of those are empty, the difference between the totals tells what they hold."
    )
    expense = 20
    piecemeal = True

    def sites(self, board: Board, state: State, changed: Mask) -> list[Block]:
        """The smallest come first."""
        empty = _empty_near(board, state, changed)
        by_house = {run.rule.house: run for run in board[Sums].runs}
        clusters = {
            cluster: None
            for cut in _cuts(board, empty)
            for house in board.space.geometry.houses_of[cut[0]]
            if len(cluster := _cluster(board, empty, house, cut)) > 1 and all(map(by_house.__contains__, cluster))
        }
        return [_block(board, [by_house[house] for house in cluster]) for cluster in sorted(clusters, key=len)]

    def strikes(self, board: Board, state: State, site: Block) -> Mask:
        space, (empty, total) = board.space, site.unknown(board, state)
        if len(empty) > 2:
            return 0
        struck = []
        for cell in empty:
            others = [site.fringe[x] * value for x in empty if x != cell for value in space.values(state, x)]
            allowed = [site.fringe[cell] * (total - other) for other in (others if empty[1:] else [0])]
            struck += [space.fact(cell, value) for value in space.values(state, cell) if value not in allowed]
        return space.mask(struck)

    def explain(self, board: Board, state: State, site: Block, strikes: Mask) -> Reason:
        space, (empty, total) = board.space, site.unknown(board, state)
        across, down = (_side(board, state, site, sign) for sign in (1, -1))
        signs, (cell,), extra = [site.fringe[cell] for cell in empty], space.cells(strikes), abs(total)
        name, names = cell_name(space.geometry, cell), [listed_name(space.geometry.spot(x)) for x in empty]
        if len(empty) == 1:
            end = say("The extra {extra} goes in the empty cell that sticks out: {cell}.", extra=extra, cell=name)
        elif signs[0] == signs[1]:
            end = say("The extra {extra} is in {cells}.", extra=extra, cells=cell_names(space.geometry, empty))
        elif total:
            larger, smaller = names if signs[0] * total > 0 else names[::-1]
            end = say("That makes {one} larger than {other} by {extra}.", one=larger, other=smaller, extra=extra)
        else:
            end = say("That makes {one} equal to {other}.", one=names[0], other=names[1])
        text = sentences(
            say("The lit sums across make {across}. Those down make {down}.", across=across, down=down),
            end,
            so(outcome(name, space, state, cell, strikes)) if empty[1:] else None,
        )
        return Reason(text, [run.citation for run in site.runs], [*empty, *site.fringe], len(site.runs))

    def pieces(self, board: Board, state: State, site: Block, needed: Mask) -> list[Mask]:
        return board.space.by_cell(self.strikes(board, state, site), needed)

    def explain_placing(self, board: Board, state: State, site: Block, fact: Fact) -> LazyReason:
        scope = board.space.cell_groups[board.space.cell_of[fact]].scope
        return lambda: self.explain(board, state, site, self.strikes(board, state, site) & scope)


def _side(board: Board, state: State, block: Block, sign: int) -> Text:
    """The sums in one direction, less the digits that they alone count."""
    sums = [run.rule.total for run in block.runs if run.rule.is_across == (sign > 0)]
    fringe = (board.space.values(state, cell) for cell, its in block.fringe.items() if its == sign)
    known = sum(values[0] for values in fringe if len(values) == 1)
    named = {"sums": worked(sums), "known": known, "rest": sum(sums) - known}
    return say("{sums}, less {known} in digits that stick out: {rest}", **named) if known else worked(sums)


def _block(board: Board, runs: Sequence[Run]) -> Block:
    signs: dict[Cell, int] = {}
    for run in runs:
        for cell in run.cells:
            signs[cell] = signs.get(cell, 0) + (1 if run.rule.is_across else -1)
    fringe = {cell: sign for cell, sign in sorted(signs.items()) if sign}
    return Block(runs, fringe, board.space.scope(fringe))


def _empty_near(board: Board, state: State, changed: Mask) -> dict[Cell, None]:
    """The empty cells that runs join to a change, in reading order. No other block can have anything new."""
    groups, runs_at = board.space.cell_groups, board[Sums].runs_at
    runs = [run for run in board[Sums].near(changed) if changed & run.scope]
    reached, empty = set(runs), set()
    for run in runs:
        for cell in run.cells:
            if cell not in empty and groups[cell].options(state).bit_count() > 1:
                empty.add(cell)
                runs += [other for other in runs_at[cell] if other not in reached]
                reached.update(runs_at[cell])
    return dict.fromkeys(sorted(empty))


def _cuts(board: Board, empty: dict[Cell, None]) -> Iterator[tuple[Cell, ...]]:
    """The empty cells, alone or in twos, without which the runs fall into more clusters.

    Each cell outside a spanning tree closes one loop. A cell on no loop is a cut, and so are two on the same loops.
    """
    houses_of = board.space.geometry.houses_of
    reached_by: dict[House, tuple[Cell, House] | None] = {}
    for root in (houses_of[cell][0] for cell in empty):
        queue = [] if root in reached_by else [root]
        reached_by.setdefault(root, None)
        for house in queue:
            for cell in house.cells:
                for other in houses_of[cell] if cell in empty else ():
                    if other not in reached_by:
                        reached_by[other] = cell, house
                        queue.append(other)
    in_tree = {step[0] for step in reached_by.values() if step}
    loops_on = {cell: 1 << i for i, cell in enumerate(cell for cell in empty if cell not in in_tree)}
    leaving = dict.fromkeys(reached_by, 0)
    for cell, loop in loops_on.items():
        for house in houses_of[cell]:
            leaving[house] ^= loop
    for house, step in reversed(reached_by.items()):
        if step:
            loops_on[step[0]] = leaving[house]
            leaving[step[1]] ^= leaving[house]
    alike: dict[int, list[Cell]] = {}
    for cell in empty:
        alike.setdefault(loops_on[cell], []).append(cell)
    yield from ((cell,) for cell in alike.get(0, ()))
    for cells in alike.values():
        yield from combinations(cells, 2)


def _cluster(board: Board, empty: dict[Cell, None], start: House, cut: Sequence[Cell]) -> tuple[House, ...]:
    """The runs that empty cells join to this one, without the cut; none if they are too many."""
    cluster = [start]
    for house in cluster:
        for cell in house.cells:
            if cell in empty and cell not in cut:
                cluster += [other for other in board.space.geometry.houses_of[cell] if other not in cluster]
        if len(cluster) > MOST_RUNS:
            return ()
    return tuple(sorted(cluster))

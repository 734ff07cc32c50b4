"""The named techniques of Futoshiki."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from noguess.engine.deduce.technique import Reason, Technique
from noguess.engine.model.candidates import Fact, Mask, Space, State
from noguess.engine.model.geometry import Cell
from noguess.engine.model.tiers import Tier
from noguess.engine.model.words import a, cell_name, counted, line_name, listed, places_along, sentence
from noguess.kinds.futoshiki.board import Prongs, SignBoard, SignedLine
from noguess.kinds.futoshiki.bounds import Bound, extreme, from_up, up_to


def _neighbour(size: int, of: Cell, cell: Cell) -> str:
    return {-size: "above it", size: "below it", -1: "to its left", 1: "to its right"}[cell - of]


def _result(space: Space, state: State, cell: Cell, strikes: Mask) -> str:
    left = space.values(state ^ strikes, cell)
    return f"it is {left[0]}" if len(left) == 1 else f"it can't be {a(space.values(strikes, cell))}"


class SignBound(Technique[SignBoard, Bound]):
    id = "sign"
    name = "One sign"
    tier = Tier.EASY
    explanation = (
        "The larger side of a sign is above the least that the smaller side can be, so it is never 1. In the same "
        "way the smaller side is below the most that the larger side can be."
    )
    basic = True

    def sites(self, board: SignBoard, state: State, changed: Mask) -> list[Bound]:
        space, by_source = board.space, board.bounds_by_source
        sources = space.groups(space.touched(changed) & board.sources)
        return [bound for source in sources for bound in by_source[source]]

    def strikes(self, board: SignBoard, state: State, site: Bound) -> Mask:
        return state & site.barred[extreme(state >> site.start & site.full, least=site.rising)]

    def sweep(self, board: SignBoard, state: State, changed: Mask) -> State:
        return board.layout.bounded(state, *board.by_direction)

    def _premise(self, board: SignBoard, state: State, site: Bound) -> str:
        space = board.space
        values = space.values(state, site.source)
        if len(values) == 1:
            other = f"the {values[0]} {_neighbour(board.size, site.target, site.source)}"
        else:
            limit = f"at least {values[0]}" if site.rising else f"at most {values[-1]}"
            other = f"the cell {_neighbour(board.size, site.target, site.source)}"
            if values[0] > 1 if site.rising else values[-1] < board.size:
                other += f", which is {limit}"
        return f"{cell_name(space.geometry, site.target)} must be {'larger' if site.rising else 'smaller'} than {other}"

    def explain(self, board: SignBoard, state: State, site: Bound, strikes: Mask) -> Reason:
        struck = board.space.values(strikes, site.target)
        limit = extreme(state >> site.start & site.full, least=site.rising)
        # Where the limit itself is already gone, the strikes alone would look like too little for the premise.
        bound = "" if limit in struck else f"is {'above' if site.rising else 'below'} {limit}, and "
        text = f"{sentence(self._premise(board, state, site))}. So it {bound}can't be {a(struck)}."
        return Reason(text, site.rules, [site.target, site.source])

    def explain_placing(self, board: SignBoard, state: State, site: Bound, fact: Fact) -> Reason:
        text = f"{sentence(self._premise(board, state, site))}. That leaves it only {board.space.value_of[fact]}."
        return Reason(text, site.rules, [site.target, site.source])

    def explain_clash(self, board: SignBoard, state: State, site: Bound) -> Reason | None:
        space, cells = board.space, [site.target, site.source]
        if not space.values(state, site.source):
            return Reason(f"Now {cell_name(space.geometry, site.source)} has no value left.", [], cells[1:])
        if space.values(state ^ self.strikes(board, state, site), site.target):
            return None
        return Reason(f"Now a sign breaks: {self._premise(board, state, site)}, and it can't be.", site.rules, cells)


class Run(NamedTuple):
    bounds: Sequence[Bound]

    @property
    def scope(self) -> Mask:
        return sum(bound.scope for bound in self.bounds)


class SignRun(Technique[SignBoard, Run]):
    id = "sign-run"
    name = "A run of signs"
    tier = Tier.EASY
    explanation = (
        "Along signs that all lead the same way, each cell is at least one more than the last. So the top of a run "
        "of two signs is at least 3, and its foot is at least two below the top."
    )
    explains_only = True
    expense = 2

    def sites(self, board: SignBoard, state: State, changed: Mask) -> Iterator[Run]:
        """For each cell and direction, the run that bounds it most tightly."""
        for rising in (True, False):
            bounds = [bound for line in board.lines for bound in line.bounds if bound.rising == rising]
            best: dict[Cell, tuple[int, Run]] = {}
            runs = [Run([bound]) for bound in bounds]
            for run in runs:
                end = run.bounds[-1].target
                struck = self.strikes(board, state, run).bit_count()
                if struck > best.get(end, (0,))[0]:
                    best[end] = struck, run
                    runs += [Run([*run.bounds, bound]) for bound in bounds if bound.source == end]
            yield from (run for _, run in best.values() if len(run.bounds) > 1)

    def _limits(self, state: State, run: Run) -> list[int]:
        """The least (or greatest) value of each cell along the run, but the last."""
        limits = []
        for bound in run.bounds:
            limits.append(extreme(state >> bound.start & bound.full, least=bound.rising))
            state ^= state & bound.barred[limits[-1]]
        return limits

    def strikes(self, board: SignBoard, state: State, site: Run) -> Mask:
        return state & site.bounds[-1].barred[self._limits(state, site)[-1]]

    def explain(self, board: SignBoard, state: State, site: Run, strikes: Mask) -> Reason:
        space, first, end = board.space, site.bounds[0], site.bounds[-1].target
        way, limit = ("rise", "at least") if first.rising else ("fall", "at most")
        nearest, *others = self._limits(state, site)
        text = (
            f"The values {way} along {counted(len(site.bounds), 'sign')}, from "
            f"{cell_name(space.geometry, first.source)} to {cell_name(space.geometry, end)}. The first is {limit} "
            f"{nearest}, so the next is {limit} {', then '.join(map(str, others))}. "
            f"The last is {'larger' if first.rising else 'smaller'} still, so {_result(space, state, end, strikes)}."
        )
        cells = [end, *(bound.source for bound in site.bounds)]
        return Reason(text, [bound.sign.rule for bound in site.bounds], cells, len(site.bounds))

    def explain_placing(self, board: SignBoard, state: State, site: Run, fact: Fact) -> Reason:
        return self.explain(board, state, site, self.strikes(board, state, site))


class Fork(Technique[SignBoard, Prongs]):
    id = "fork"
    name = "Fork"
    tier = Tier.MEDIUM
    explanation = (
        "A cell that is larger than both of its neighbours in one line is above two different values, so it is at "
        "least 3. The same goes, the other way, for a cell that is smaller than both."
    )
    expense = 2

    def sites(self, board: SignBoard, state: State, changed: Mask) -> list[Prongs]:
        return [fork for line in board.lines for fork in line.forks if changed & fork.scope]

    def _limit(self, state: State, site: Prongs) -> int:
        """The second least (or second greatest) of the values that the two neighbours may hold."""
        one, other = site.one, site.other
        values = (state >> one.start | state >> other.start) & one.full
        if one.rising:
            return extreme(values & (values - 1), least=True)
        return (values ^ (1 << values.bit_length() >> 1)).bit_length()

    def strikes(self, board: SignBoard, state: State, site: Prongs) -> Mask:
        return state & site.one.barred[self._limit(state, site)]

    def explain(self, board: SignBoard, state: State, site: Prongs, strikes: Mask) -> Reason:
        space, (line, one, other, _) = board.space, site
        than, limit = ("larger", "at least") if one.rising else ("smaller", "at most")
        text = (
            f"{sentence(cell_name(space.geometry, one.target))} is {than} than both of its neighbours in the "
            f"{line.noun}. Those two must differ, so one of them is {limit} {self._limit(state, site)}. "
            f"So {_result(space, state, one.target, strikes)}."
        )
        return Reason(text, [line, *one.rules, *other.rules], [one.target, one.source, other.source], 2)

    def explain_placing(self, board: SignBoard, state: State, site: Prongs, fact: Fact) -> Reason:
        return self.explain(board, state, site, self.strikes(board, state, site))


class Straddle(NamedTuple):
    line: SignedLine
    smaller: int
    larger: int
    value: int

    @property
    def scope(self) -> Mask:
        return self.line.space.value_groups[self.line.house][self.value - 1].scope


class SignWithPair(Technique[SignBoard, Straddle]):
    id = "sign-pair"
    name = "A value across a sign"
    tier = Tier.HARD
    explanation = (
        "When a value fits only the two cells on either side of a sign, one of them holds it. Either way, the "
        "smaller cell is at most that value and the larger cell is at least that value."
    )
    expense = 5

    def sites(self, board: SignBoard, state: State, changed: Mask) -> Iterator[Straddle]:
        space = board.space
        twos = space.at_most(2, state) & space.touched(changed)
        for line in board.lines:
            for group in space.groups(twos & line.guards):
                homes = state >> group.start & group.full
                for smaller, larger in line.signs:
                    if homes == 1 << smaller | 1 << larger:
                        yield Straddle(line, smaller, larger, space.value_of[group.facts[0]])

    def strikes(self, board: SignBoard, state: State, site: Straddle) -> Mask:
        line, smaller, larger, value = site
        group = board.space.value_groups[line.house][value - 1]
        if state >> group.start & group.full & ~(1 << smaller | 1 << larger):
            return 0
        cells = line.house.cells
        return state & (from_up(board.size, cells[smaller])[value + 1] | up_to(board.size, cells[larger])[value - 1])

    def explain(self, board: SignBoard, state: State, site: Straddle, strikes: Mask) -> Reason:
        line, smaller, larger, value = site
        rule, cells = line.house.rule, [line.house.cells[smaller], line.house.cells[larger]]
        struck = board.space.cells(strikes)
        sides = zip(cells, (smaller, larger), ("smaller", "larger"), ("at most", "at least"), strict=True)
        results = [
            f"the {side}, in {places_along(rule, [i])}, is {limit} {value}"
            for x, i, side, limit in sides
            if x in struck
        ]
        text = (
            f"The {value} of {line_name(rule)} fits only in {places_along(rule, (smaller, larger))}, which have a sign "
            f"between them. Whichever of the two holds it, {listed(results)}."
        )
        return Reason(text, [rule, line.rules[1 + line.signs.index((smaller, larger))]], cells, 2)

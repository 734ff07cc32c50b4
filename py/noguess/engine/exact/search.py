"""The exact solver: depth-first search that learns where the trouble is, and restarts there.

Each round tries two orders. The cell with the fewest values suits a board with few solutions. Where there are many but
the values' order matters, that one loses its way, and handing out the values from 1 up walks straight to a solution.
"""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from random import Random

from noguess.engine.model.geometry import Cell
from noguess.engine.model.propagator import Domains, Slow
from noguess.engine.model.puzzle import Puzzle, flat
from noguess.engine.model.ticks import Tick, no_limit

Solution = tuple[int, ...]

FAILURES_BEFORE_RESTART = 100
#: The rising order goes right at once or not at all, so it gets many short tries.
FAILURES_IN_A_DIVE = 25
_LEFT_OUT = 1 << 20  # a value that clashes with none


def solutions(puzzle: Puzzle, limit: int, tick: Tick = no_limit, random: Random | None = None) -> list[Solution]:
    """Up to `limit` solutions, each in reading order. With `random`, which ones is left to chance."""
    tick()
    return [] if puzzle.obstacle() else _Search(puzzle, tick, random).run(limit)


def count_solutions(puzzle: Puzzle, limit: int = 2, tick: Tick = no_limit) -> int:
    return len(solutions(puzzle, limit, tick))


def is_unique(puzzle: Puzzle, tick: Tick = no_limit) -> bool:
    return count_solutions(puzzle, 2, tick) == 1


def has_no_other(puzzle: Puzzle, tick: Tick) -> bool:
    """`is_unique`, for a puzzle that is known to have a solution, and so has no obstacle to look for."""
    return len(_Search(puzzle, tick, None).run(2)) == 1


def can_fill(puzzle: Puzzle, cells: Collection[Cell], tick: Tick) -> bool:
    """Whether these cells can be filled under the rules that lie wholly within them."""
    return bool(_Search(puzzle, tick, None, cells).run(1))


class _Search:
    def __init__(self, puzzle: Puzzle, tick: Tick, random: Random | None, only: Collection[Cell] | None = None) -> None:
        self.tick, self.random = tick, random
        pairs = zip(flat(puzzle.givens), puzzle.geometry.highest, strict=True)
        self.root = [1 << (given - 1) if given else (1 << highest) - 1 for given, highest in pairs]
        self.propagators = puzzle.propagators()
        if only is not None:
            self.root = [domain if cell in only else _LEFT_OUT for cell, domain in enumerate(self.root)]
            self.propagators = [x for x in self.propagators if all(cell in only for cell in x.cells)]
        self.watchers: list[list[int]] = [[] for _ in self.root]
        for index, propagator in enumerate(self.propagators):
            for cell in propagator.cells:
                self.watchers[cell].append(index)
        self.is_slow = [isinstance(each, Slow) for each in self.propagators]
        #: How often each cell took part in a failure. Branching there first keeps a large board's search local.
        self.blame = [1] * len(self.root)
        self.found: dict[Solution, None] = {}

    def run(self, limit: int) -> list[Solution]:
        failures, dives = FAILURES_BEFORE_RESTART, 4
        alive = self._propagate(self.root, range(len(self.propagators)))
        while alive and not self._descend(limit, failures, self._narrowest_cell):
            if any(self._descend(limit, FAILURES_IN_A_DIVE, self._lowest_cell) for _ in range(dives)):
                break
            alive = self._probe_root()
            failures, dives = 2 * failures, 2 * dives
        return list(self.found)

    def _descend(self, limit: int, failures: int, branch_cell: Callable[[Domains], Cell | None]) -> bool:
        """Search until it is done (True) or has failed too often (False)."""
        stack: list[tuple[Domains, Sequence[int]]] = [(self.root[:], ())]
        while stack and len(self.found) < limit:
            self.tick()
            domains, woken = stack.pop()
            if not self._propagate(domains, woken):
                failures -= 1
                if not failures:
                    return False
            elif (cell := branch_cell(domains)) is None:
                self.found[tuple(domain.bit_length() for domain in domains)] = None
            else:
                choice, without = self._choice(domains[cell]), domains[:]
                without[cell] ^= choice
                domains[cell] = choice
                stack += [(without, self.watchers[cell]), (domains, self.watchers[cell])]
        return True

    def _narrowest_cell(self, domains: Domains) -> Cell | None:
        best, best_size, best_blame = None, 1, 0
        for cell, (domain, blame) in enumerate(zip(domains, self.blame, strict=True)):
            if domain & (domain - 1) and (size := domain.bit_count()) * best_blame < best_size * blame:
                best, best_size, best_blame = cell, size, blame
        return best

    def _lowest_cell(self, domains: Domains) -> Cell | None:
        """Of the cells that may take the lowest value still to be placed, the narrowest."""
        return min(
            (cell for cell, domain in enumerate(domains) if domain & (domain - 1)),
            key=lambda cell: (domains[cell] & -domains[cell], domains[cell].bit_count() / self.blame[cell]),
            default=None,
        )

    def _choice(self, domain: int) -> int:
        for _ in range(self.random.randrange(domain.bit_count()) if self.random else 0):
            domain &= domain - 1
        return domain & -domain

    def _probe_root(self) -> bool:
        """Drop each value that fails at once. False if that leaves no solution."""
        root = self.root
        for cell, watchers in enumerate(self.watchers):
            for shift in range(root[cell].bit_length()):
                value = 1 << shift
                if root[cell] & value and root[cell] != value:
                    self.tick()
                    trial = root[:]
                    trial[cell] = value
                    if not self._propagate(trial, watchers):
                        root[cell] ^= value
                        if not self._propagate(root, watchers):
                            return False
        return True

    def _propagate(self, domains: Domains, woken: Sequence[int]) -> bool:
        propagators, watchers, is_slow = self.propagators, self.watchers, self.is_slow
        quick: deque[int] = deque()
        slow: deque[int] = deque()
        waiting = set(woken)
        for index in woken:
            (slow if is_slow[index] else quick).append(index)
        while quick or slow:
            index = (quick or slow).popleft()
            waiting.remove(index)
            changed = propagators[index].narrow(domains)
            if changed is None:
                for cell in propagators[index].cells:
                    self.blame[cell] += 1
                return False
            for cell in changed:
                for watcher in watchers[cell]:
                    if watcher not in waiting:
                        waiting.add(watcher)
                        (slow if is_slow[watcher] else quick).append(watcher)
        return True

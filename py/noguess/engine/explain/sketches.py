"""A hint before it has words. A generator counts the pages of many hints that nobody will read.

Only a what-if is worded to be counted, since its pages are the links that it tells.
"""

from noguess.engine.deduce.singles import plainest_single
from noguess.engine.explain.planning import Moves, Plan, Planner, single_move
from noguess.engine.model.candidates import Fact, GroupSet, State
from noguess.engine.model.reasons import LazyReason, Move


class Sketch:
    """A plan and then its digit, in one step with the last strikes where the technique has words for that."""

    digit: Fact

    def __init__(self, planner: Planner, plan: Plan, among: GroupSet) -> None:
        """The plan must leave a single among these groups."""
        self.plan, self._planner, self._states = plan, planner, planner.states(plan)
        space = planner.board.space
        singles = among & space.at_most(1, self._states[-1])
        self._placing = self._with_last_strikes(singles & space.cell_guards)
        #: The deductions whose steps only strike.
        self._striking = plan[:-1] if self._placing else plan
        if not self._placing:
            self._single = plainest_single(space, self._states[-1], singles)
            (self.digit,) = self._single.left(self._states[-1])

    def _with_last_strikes(self, cells: GroupSet) -> LazyReason | None:
        board = self._planner.board
        for technique, site, *_ in self.plan[-1:]:
            for group in board.space.groups(cells):
                (self.digit,) = group.left(self._states[-1])
                if technique and (reason := technique.explain_placing(board, self._states[-2], site, self.digit)):
                    return reason
        return None

    @property
    def end(self) -> State:
        """Once its digit is placed."""
        return self._states[len(self._striking)] & self._planner.board.space.placing[self.digit]

    def pages(self) -> int:
        board, steps = self._planner.board, zip(self._striking, self._states, strict=False)
        return 1 + sum(x.technique.pages(board, state, x.site) if x.technique else 1 for x, state in steps)

    def told(self) -> Moves:
        moves = [*self._planner.told(self._striking)]
        if self._placing and (technique := self.plan[-1].technique):
            return [*moves, (technique, Move(self._placing(), self.digit))]
        return [*moves, single_move(self._planner.board.space, self._states[-1], self._single)]

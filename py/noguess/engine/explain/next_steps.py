"""The way to the next digit: a few steps that strike, at the lowest tier that reaches one, with no idle step."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from noguess.engine.deduce.ladder import Ladder
from noguess.engine.deduce.singles import explain_single, plainest_single
from noguess.engine.deduce.technique import AnyTechnique, Rung
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Mask, State
from noguess.engine.model.reasons import Move
from noguess.engine.model.reducing import reduce_while

#: How many of the digits within reach are traced back, to choose the one with the fewest steps.
MOST_TRACED = 6


class Deduction(NamedTuple):
    technique: AnyTechnique
    site: Any
    #: The state in which it was found.
    found_in: State
    #: It strikes no more than these.
    strikes: Mask


Moves = list[tuple[Rung, Move]]


def next_steps(ladder: Ladder, board: Board, state: State) -> Moves:
    """Its last step places a digit, and the others only strike. Empty when the ladder is stuck."""
    if board.space.at_most(1, state):
        return [_single(board, state)]
    ladder.forget(board)  # a hint depends on the position alone, not on what was tried before it
    deductions = _explore(ladder, board, state)
    if not deductions:
        return []
    options = [_pruned(board, state, trace) for trace in _traces(board, state, deductions)]
    shortest = min((_in_pieces(board, state, steps) for steps in options), key=len)
    return list(_explained(board, state, shortest))


def after(board: Board, state: State, move: Move) -> State:
    state ^= move.strikes
    return state if move.place is None else state & board.space.placing[move.place]


def _explore(ladder: Ladder, board: Board, state: State) -> list[Deduction]:
    """Take all that the lowest tier with anything to say has to say, again and again, until a single shows."""
    space = board.space
    deductions: list[Deduction] = []
    while not space.at_most(1, state):
        layer = _layer(ladder, board, state)
        if not layer:
            return []
        direct = next((found for found in layer if space.at_most(1, state ^ found.strikes)), None)
        if direct and not deductions:
            return [direct]
        deductions += layer
        for found in layer:
            state ^= state & found.strikes
    return deductions


def _layer(ladder: Ladder, board: Board, state: State) -> list[Deduction]:
    for _, techniques in groupby(ladder.techniques, key=lambda technique: technique.tier):
        board.tick()
        layer = [
            Deduction(technique, site, state, strikes)
            for technique in techniques
            for site in technique.prospects(board, state)
            if (strikes := technique.strikes(board, state, site))
        ]
        if layer:
            return layer
    return []


def _traces(board: Board, state: State, deductions: Sequence[Deduction]) -> list[list[Deduction]]:
    """For the few digits with the least behind them, the deductions that they may rest on."""
    if len(deductions) == 1:
        return [list(deductions)]
    end = state
    for found in deductions:
        end ^= end & found.strikes
    reads: dict[int, Mask] = {}
    traces = []
    for group in board.space.groups(board.space.at_most(1, end)):
        needed, trace = group.scope & (state ^ end), []
        for index, found in reversed(list(enumerate(deductions))):
            if found.strikes & needed:
                if index not in reads:
                    reads[index] = found.technique.reads(board, found.found_in, found.site)
                needed |= reads[index] & (state ^ found.found_in)
                trace.append(found)
        traces.append(trace[::-1])
    return sorted(traces, key=len)[:MOST_TRACED]


def _reaches_digit(board: Board, state: State, deductions: Sequence[Deduction]) -> bool:
    board.tick()
    for found in deductions:
        if state & found.strikes:
            state ^= found.technique.strikes(board, state, found.site) & found.strikes
            if board.space.at_most(1, state):
                return True
    return False


def _pruned(board: Board, state: State, steps: list[Deduction]) -> list[Deduction]:
    """Drop what the digit can do without, the hardest to follow first."""

    def reaches(indexes: list[int]) -> bool:
        return _reaches_digit(board, state, [steps[index] for index in sorted(indexes)])

    ranked = sorted(range(len(steps)), key=lambda i: (steps[i].technique.tier, steps[i].technique.expense, -i))
    kept = reduce_while(reaches, ranked)
    return steps if len(kept) == len(steps) else _pruned(board, state, [steps[index] for index in sorted(kept)])


def _in_pieces(board: Board, state: State, steps: list[Deduction]) -> list[Deduction]:
    """Cut each piecemeal deduction down to the strikes that the digit needs, in pieces small enough to check."""
    space, steps = board.space, list(steps)
    for index in reversed(range(len(steps))):
        found = steps[index]
        if found.technique.piecemeal:

            def reaches(facts: list[int], index: int = index, found: Deduction = found) -> bool:
                return _reaches_digit(
                    board, state, [*steps[:index], found._replace(strikes=space.mask(facts)), *steps[index + 1 :]]
                )

            needed = space.mask(reduce_while(reaches, space.facts(found.strikes)))
            steps[index : index + 1] = [
                found._replace(strikes=piece)
                for piece in found.technique.pieces(board, found.found_in, found.site, needed)
            ]
    return _pruned(board, state, steps)


def _explained(board: Board, state: State, steps: Sequence[Deduction]) -> Iterator[tuple[Rung, Move]]:
    space = board.space
    for technique, site, _, allowed in steps:
        strikes = technique.strikes(board, state, site) & allowed
        for group in space.groups(space.at_most(1, state ^ strikes) & space.cell_guards):
            (fact,) = group.left(state ^ strikes)
            if reason := technique.explain_placing(board, state, site, fact):
                yield technique, Move(reason, fact)
                return
        yield technique, Move(technique.explain(board, state, site, strikes), None, strikes)
        state ^= strikes
    yield _single(board, state)


def _single(board: Board, state: State) -> tuple[Rung, Move]:
    group = plainest_single(board.space, state)
    rung, reason = explain_single(board.space, state, group)
    return rung, Move(reason, group.left(state)[0])

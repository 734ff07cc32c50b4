"""Trying a run's sets against the candidates of its cells. The last of these finds all that one run can show."""

from itertools import combinations, islice

from noguess.engine.deduce.technique import AnyTechnique
from noguess.engine.model.candidates import Fact, Mask, State
from noguess.engine.model.reasons import Reason
from noguess.engine.model.tiers import Tier
from noguess.engine.model.window import Options
from noguess.engine.model.words import a, either, listed
from noguess.kinds.kakuro.runs import Run, RunBoard
from noguess.kinds.kakuro.sets import DIGITS_IN, Digits, Rest, count_fillings, fillings, just, rest_of, union, usable
from noguess.kinds.kakuro.techniques import RunTechnique
from noguess.kinds.kakuro.wording import along, any_of, needs, outcomes

#: The most empty cells that a scan has at medium, and the most ways to fill a run that a hint writes out.
MOST_CELLS = MOST_LISTED = 3
LONGEST_TEXT = 300


class FewFillings(RunTechnique):
    id = "run-scan"
    name = "Run scan"
    tier = Tier.MEDIUM
    explanation = (
        "When a run has three cells left, and no more than three ways to fill them still fit, write those out. A digit "
        "that none of them puts in a cell is ruled out there, and what they all agree on is certain."
    )
    expense = 6

    @staticmethod
    def narrow(rest: Rest) -> Options:
        kept = usable(rest) if len(rest.empty) <= MOST_CELLS else rest.options
        if kept == rest.options or max(map(int.bit_count, kept)) > MOST_LISTED:
            return rest.options
        return rest.options if any(islice(fillings(rest), MOST_LISTED, None)) else kept

    def argument(self, board: RunBoard, state: State, run: Run, strikes: Mask) -> str:
        rest = run.rest(state)
        ways = ["+".join(map(str, way)) for way in fillings(rest)]
        fit = f"In order, only {listed(ways)} {'fits' if len(ways) == 1 else 'fit'} what they can take"
        if len(board.space.cells(strikes)) > 2:
            return f"{needs(run, rest)}. {fit}, so any other digit is ruled out there."
        return f"{needs(run, rest)}. {fit}. So {outcomes(board.space, state, run, strikes)}."

    def explain(self, board: RunBoard, state: State, site: Run, strikes: Mask) -> Reason:
        return super().explain(board, state, site, strikes)._replace(work=count_fillings(site.rest(state)))


class RunScan(RunTechnique):
    id = "run-scan"
    name = "Run scan"
    tier = Tier.HARD
    explanation = (
        "Try one digit in one cell of a run, and go through the sets that the other cells would then need. If none of "
        "those fits what the cells can take, the digit is ruled out."
    )
    expense = 7
    piecemeal = True
    narrow = staticmethod(usable)

    def supersedes(self, other: AnyTechnique) -> bool:
        return isinstance(other, RunTechnique) and other is not self

    def argument(self, board: RunBoard, state: State, run: Run, strikes: Mask) -> str:
        (fact,) = board.space.facts(strikes)
        digit, position = board.space.value_of[fact], run.cells.index(board.space.cell_of[fact])
        rest = run.rest(state)
        trial = rest_of(run.mark.total, (*rest.options[:position], just(digit), *rest.options[position + 1 :]))
        start = f"{needs(run, rest)}. With {a(digit)} in {along(run, [position])}, the rest would"
        end = f"So that cell is not {a(digit)}."
        if not trial.sets:
            return f"{start} need {trial.total}, and no digits that the run lacks make that. {end}"
        reasons = listed(dict.fromkeys(misfit(run, trial, digits) for digits in trial.sets))
        for text in (
            f"{start} be {any_of(trial.sets)}, but {reasons}. {end}",
            f"{start} be {any_of(trial.sets)}, and their cells can't take that. {end}",
        ):
            if len(text) <= LONGEST_TEXT:
                return text
        return f"{start} make {trial.total}, and no set for that fits their cells. {end}"

    def explain(self, board: RunBoard, state: State, site: Run, strikes: Mask) -> Reason:
        return super().explain(board, state, site, strikes)._replace(work=count_fillings(site.rest(state)))

    def explain_placing(self, board: RunBoard, state: State, site: Run, fact: Fact) -> None:
        return None


def misfit(run: Run, rest: Rest, digits: Digits) -> str:
    """Why the empty cells can't take this set: the fewest of its digits, or of the cells, that are short of room."""
    for count in range(1, len(rest.empty) + 1):
        for chosen in combinations(DIGITS_IN[digits], count):
            homes = [position for position in rest.empty if rest.options[position] & union([*map(just, chosen)])]
            if len(homes) < count:
                if not homes:
                    return f"none of them can be {a(chosen)}"
                return f"{listed(chosen)} fit only in {along(run, homes)}"
        for positions in combinations(rest.empty, count):
            held = DIGITS_IN[union([rest.options[position] for position in positions]) & digits]
            if len(held) < count:
                if not held:
                    return f"{along(run, positions)} is {either(DIGITS_IN[rest.options[positions[0]]])}"
                return f"{along(run, positions)} would {'both' if count == 2 else 'all'} be {either(held)}"
    raise AssertionError("the set fits")

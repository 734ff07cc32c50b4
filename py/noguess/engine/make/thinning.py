"""Thins clues until the board needs its tier and has no wall."""

from collections.abc import Sequence

from noguess.engine.deduce.ladder import Sweeps
from noguess.engine.make.clue_sets import Bundle as Bundle  # noqa: PLC0414 - kinds need only this module
from noguess.engine.make.clue_sets import ClueSets, Trial
from noguess.engine.make.second_solution import has_second_solution, second_solution
from noguess.engine.make.steering import Steering
from noguess.engine.model.candidates import State
from noguess.engine.model.tiers import Tier

#: At the first short what-if a board mostly needs just that one, so it tries to drop so many more bundles.
TRIES_PAST_EXPERT = 6
#: Bundles that no tier can spare, each with the second solution that it alone keeps out.
Vital = list[tuple[Bundle, State]]


class Thinner(ClueSets):
    """Later bundles are the first to go. Those in a `pool` may be given back; by default, any that went."""

    def thin_until(self, bundles: Sequence[Bundle], tier: Tier, pool: Sequence[Bundle] = ()) -> list[Bundle] | None:
        """A part that needs this tier and has no wall, if one turns up.

        Up to hard it thins to the end. A what-if is too slow to fail for that, so from expert up it stops early.
        """
        steering = Steering(self, tier, pool or bundles)
        if tier > Tier.HARD:
            return self._until_a_what_if(bundles, steering)
        sweeps, trials = self.ladder.sweeps[tier], list[Trial]()
        kept = self.by_halves(bundles, sweeps, trials.append)
        if self.needs(kept, tier):
            return steering.without_walls(kept)
        for bundle, others, board, state in reversed(trials):
            if not has_second_solution(board, state, self.ladder.basics) and (eased := steering.eased(others, bundle)):
                return steering.without_walls(self.by_halves(eased, sweeps))
        return None

    def _until_a_what_if(self, bundles: Sequence[Bundle], steering: Steering) -> list[Bundle] | None:
        reached: list[Bundle] | None = None
        tries_left = TRIES_PAST_EXPERT if steering.tier == Tier.EXPERT else 0

        def spare(trial: Trial) -> bool:
            nonlocal reached, tries_left
            _, others, board, state = trial
            if reached and not tries_left:
                return False
            if not self.is_narrow(state) or has_second_solution(board, state, self.ladder.basics):
                return False
            tries_left -= bool(reached)
            tier = steering.rating(others).tier
            if tier == Tier.EXTREME:
                reached = steering.without_walls(others)
                return False
            if tier == steering.tier:
                reached = others
            return tier is not None

        self.by_halves(bundles, self.ladder.sweeps[Tier.HARD], spare)
        return reached and steering.without_walls(reached)

    def thin_fully(self, bundles: Sequence[Bundle], tier: Tier, pool: Sequence[Bundle]) -> list[Bundle] | None:
        """As `thin_until`, but quicker where there are many weak clues and the ladder's upper rungs are slow.

        From expert up it thins for as long as the board stays unique, and comes back to the tier from there.
        """
        steering, basics = Steering(self, tier, pool), self.ladder.up_to(tier).basics
        sifted, vital = self._sifted(bundles, basics)
        kept, too_hard = self._thinned(sifted, vital, basics, tier if tier <= Tier.HARD else None)
        if tier > Tier.HARD:
            eased = steering.eased(kept)
            return steering.without_walls(eased) if eased and steering.rating(eased).tier == tier else None
        if self.needs(kept, tier):
            return steering.without_walls(kept)
        for trial in reversed(too_hard):
            if eased := steering.eased(trial.others, trial.bundle):
                board, start = self.opening(eased[len(trial.others) :])
                still_vital = [
                    (bundle, second) for bundle, second in vital if basics.close(board, second & start) == second
                ]
                return steering.without_walls(self._thinned(eased, still_vital, basics, tier)[0])
        return None

    def thin(self, bundles: Sequence[Bundle], tier: Tier) -> list[Bundle]:
        """A part that finishes at the tier and has nothing to spare. It may be easier, or have a wall."""
        basics = self.ladder.up_to(tier).basics
        return self._thinned(*self._sifted(bundles, basics), basics, tier)[0]

    def _sifted(self, bundles: Sequence[Bundle], basics: Sweeps) -> tuple[list[Bundle], Vital]:
        """The cheapest sweeps do most of the work, since nearly every clue that they need is a vital one."""
        vital: Vital = []

        def note_if_vital(trial: Trial) -> None:
            if second := second_solution(trial.board, trial.state, basics):
                vital.append((trial.bundle, second))

        return self.by_halves(bundles, basics, note_if_vital), vital

    def _thinned(
        self, bundles: Sequence[Bundle], vital: Vital, basics: Sweeps, tier: Tier | None
    ) -> tuple[list[Bundle], list[Trial]]:
        """What the tier needs, or with no tier what uniqueness does; and the trials that were unique but too hard."""
        staying, too_hard = [bundle for bundle, _ in vital], []

        def spare(trial: Trial) -> bool:
            if has_second_solution(trial.board, trial.state, basics):
                return False
            if tier is None or self.ladder.finishes(trial.board, trial.state, tier):
                return True
            too_hard.append(trial)
            return False

        doubtful = [bundle for bundle in bundles if bundle not in staying]
        return staying + self.by_halves(doubtful, basics, spare, staying), too_hard

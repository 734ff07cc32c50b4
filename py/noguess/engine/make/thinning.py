"""Thins clues until the board needs its tier and has no wall."""

from collections.abc import Sequence

from noguess.engine.deduce.ladder import Sweeps
from noguess.engine.make.clue_sets import Bundle, ClueSets, Trial
from noguess.engine.make.second_solution import second_solution
from noguess.engine.make.steering import Steering
from noguess.engine.model.tiers import Tier

#: A board that has just become expert usually needs only one what-if, so this many more bundles are tried.
TRIES_PAST_EXPERT = 6


class Thinner(ClueSets):
    """Later bundles are the first to go. Those in a `pool` may be given back; by default, any that went."""

    def thin_until(self, bundles: Sequence[Bundle], tier: Tier, pool: Sequence[Bundle] = ()) -> list[Bundle] | None:
        """Some of the bundles, which need this tier and leave no wall; or None.

        Up to hard it drops all that it can. What-ifs are too slow for that, so from expert up it stops at the tier.
        """
        steering = Steering(self, tier, pool or bundles)
        if tier > Tier.HARD:
            return self._until_a_what_if(bundles, steering)
        sweeps, trials = self.ladder.sweeps[tier], list[Trial]()
        kept = self.by_halves(bundles, sweeps, trials.append)
        if self.needs(kept, tier):
            return steering.without_walls(kept)
        for bundle, others, board, state in reversed(trials):
            if not second_solution(board, state, self.ladder.basics) and (eased := steering.eased(others, bundle)):
                return steering.without_walls(self.by_halves(eased, sweeps))
        return None

    def _until_a_what_if(self, bundles: Sequence[Bundle], steering: Steering) -> list[Bundle] | None:
        reached: list[Bundle] | None = None
        tries_left = TRIES_PAST_EXPERT if steering.tier == Tier.EXPERT else 0

        def spare(trial: Trial) -> bool:
            nonlocal reached, tries_left
            _, others, board, state = trial
            if not self.is_narrow(state) or second_solution(board, state, self.ladder.basics):
                return False
            tries_left -= bool(reached)
            tier = steering.rating(others).tier
            if tier == Tier.EXTREME:
                reached = steering.without_walls(others)
                return False
            if tier == steering.tier:
                reached = others
            return tier is not None

        self.by_halves(bundles, self.ladder.sweeps[Tier.HARD], spare, until=lambda: bool(reached) and not tries_left)
        return reached and steering.without_walls(reached)

    def thin_weak_clues(self, bundles: Sequence[Bundle], tier: Tier, pool: Sequence[Bundle]) -> list[Bundle] | None:
        """As `thin_until`, but quicker where there are many weak clues and the ladder's harder techniques are slow.

        Up to hard it stops once the tier is needed, so a few clues may be spare. From expert up it thins for as long
        as the board stays unique, and comes back to the tier from there.
        """
        steering, basics = Steering(self, tier, pool), self.ladder.up_to(tier).basics
        if tier > Tier.HARD:
            eased = steering.eased(self._thinned(bundles, basics, None))
            return steering.without_walls(eased) if eased and steering.rating(eased).tier == tier else None
        if tier == Tier.EASY:
            return steering.without_walls(self._thinned(bundles, basics, tier))
        kept = self._until_needed(self.by_halves(bundles, basics), basics, steering)
        return kept and steering.without_walls(kept)

    def _until_needed(self, bundles: Sequence[Bundle], basics: Sweeps, steering: Steering) -> list[Bundle] | None:
        """Drop bundles until one makes the board need the tier. If none does, ease a board that was too hard."""
        tier, too_hard = steering.tier, list[Trial]()
        reached: list[Bundle] | None = None

        def spare(trial: Trial) -> bool:
            nonlocal reached
            _, others, board, state = trial
            if second_solution(board, state, basics):
                return False
            if (state := self.ladder.close(board, state, Tier(tier - 1))) == self.truth:
                return True
            if self.ladder.finishes(board, state, tier):
                reached = others
            else:
                too_hard.append(trial)
            return False

        self.by_halves(bundles, basics, spare, until=lambda: reached is not None)
        return reached or next(filter(None, (steering.eased(x.others, x.bundle) for x in reversed(too_hard))), None)

    def thin(self, bundles: Sequence[Bundle], tier: Tier) -> list[Bundle]:
        """Drop every bundle that the tier can finish without. The result may be easier, or have a wall."""
        return self._thinned(bundles, self.ladder.up_to(tier).basics, tier)

    def _thinned(self, bundles: Sequence[Bundle], basics: Sweeps, tier: Tier | None) -> list[Bundle]:
        """The bundles that the tier needs, or that uniqueness does if there is no tier.

        The cheapest sweeps go first. Nearly all that they keep are vital: the board has a second solution without them.
        """
        vital: list[Bundle] = []

        def note_if_vital(trial: Trial) -> None:
            if second_solution(trial.board, trial.state, basics):
                vital.append(trial.bundle)

        def spare(trial: Trial) -> bool:
            if second_solution(trial.board, trial.state, basics):
                return False
            return tier is None or self.ladder.finishes(trial.board, trial.state, tier)

        doubtful = [bundle for bundle in self.by_halves(bundles, basics, note_if_vital) if bundle not in vital]
        return vital + self.by_halves(doubtful, basics, spare, vital)

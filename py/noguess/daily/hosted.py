"""The daily of one hosted site: the common schedule, with its owner's kinds, word and puzzles."""

from dataclasses import dataclass, field, replace
from datetime import date

from noguess.daily import boards as daily_boards
from noguess.daily.schedule import Slot
from noguess.engine.kind import size_name
from noguess.engine.model.geometry import Json
from noguess.engine.model.puzzle import Puzzle
from noguess.engine.model.ticks import Tick
from noguess.engine.model.tiers import TIERS
from noguess.formats import code
from noguess.kinds import from_json, operations
from noguess.kinds.offered import owners_file

#: The owner's word and kinds.
FILE = "daily/hosted.json"
#: The version of the file of scheduled puzzles. A player may hold an older build than the one that wrote it.
SCHEDULE_FORMAT = 1


@dataclass(frozen=True)
class SiteDaily:
    word: str = ""
    kinds: list[str] | None = None
    #: The owner's puzzles with their tiers, by ISO date. Each is its kind's standard board that day.
    puzzles: dict[str, list[Json]] = field(default_factory=dict)

    def schedule(self, day: date, kinds: object = "all") -> list[Json]:
        """Each board as the arguments for `generate`, or with its code if the owner set it."""
        return [
            board._asdict() | {"size": size_name(board.size), "curated": True}
            if isinstance(board, Slot)
            else {"kind": board.kind, "size": size_name((board.rows, board.cols)), "tier": board.tier}
            | {"slot": board.slot, "code": code.encode(board.to_json())}
            for board in self._boards(day, kinds)
        ]

    def daily(self, day: date, kinds: object, tick: Tick) -> list[Puzzle]:
        boards = self._boards(day, kinds)
        return [daily_boards.daily_board(board, tick) if isinstance(board, Slot) else board for board in boards]

    def _boards(self, day: date, kinds: object) -> list[Slot | Puzzle]:
        own = {data["kind"]: data for data in self.puzzles.get(day.isoformat(), ())}
        boards: list[Slot | Puzzle] = []
        slots = daily_boards.slots(day, self.kinds if self.kinds and kinds in (None, "all") else kinds)
        for slot in map(self._reseeded, slots) if self.word else slots:
            if slot.slot != "standard" or not (data := own.get(slot.kind)):
                boards.append(slot)
                continue
            boards.append(replace(from_json(data), tier=data["tier"], effort=data["effort"], slot="standard"))
            # Every kind has an easy board each day. If the owner's puzzle took its place, it becomes a mini.
            if slot.tier == TIERS[0]:
                boards.append(slot._replace(slot="mini"))
        return boards

    def _reseeded(self, slot: Slot) -> Slot:
        return slot._replace(seed=next(operations.seeds_drawn_from(f"{self.word} {slot.seed}")))


def installed_daily(scheduled: Json | None) -> SiteDaily:
    """`scheduled` is the site's file of scheduled puzzles, which the page sends along with each request for a day."""
    puzzles = scheduled["puzzles"] if scheduled and scheduled.get("format") == SCHEDULE_FORMAT else {}
    return SiteDaily(**settings, puzzles=puzzles) if (settings := owners_file(FILE)) else SiteDaily()

"""Tells a what-if's proof move by move, as a player would follow it on the board."""

from collections.abc import Mapping, Sequence

from noguess.engine.deduce.proofs import Clash, Deduced, Inference, Placed, Seen, inferences_of, reads_of
from noguess.engine.deduce.singles import explain_single
from noguess.engine.model.board import Board
from noguess.engine.model.candidates import Fact, Group, Mask, Space, State, union
from noguess.engine.model.geometry import Cell, Citation, Geometry
from noguess.engine.model.names import cell_name, cell_names, house_name, its_house, line_name, places_along, that_house
from noguess.engine.model.reasons import DeadEnd, Move, Reason
from noguess.text.forms import flanked, fullest
from noguess.text.message import Message, say, say_count, sentences


def tell_chain(board: Board, base: State, clash: Clash) -> Reason:
    space = board.space
    inferences = inferences_of(clash)
    assumption = next(inference for inference in inferences if isinstance(inference, Placed) and not inference.group)
    inferences.remove(assumption)
    cell, value = space.cell_of[assumption.fact], space.value_of[assumption.fact]
    name = cell_name(space.geometry, cell)
    supposition = say("Suppose {cell} is {value:a}.", cell=name, value=value)
    chain = [Move(Reason(supposition, [], [cell]), assumption.fact)]
    state = base & space.placing[assumption.fact]
    #: The links that stand for each inference: its own, or its parents' where it goes untold.
    links: dict[Inference, list[int]] = {assumption: [0]}
    struck = [base ^ state]
    for inference in inferences:
        follows = links[inference] = sorted({link for parent in inference.parents for link in links[parent]})
        if isinstance(inference, Placed | Clash) and inference.group:
            # Earlier links may have struck the group's facts before the proof's own did, so credit those that did it.
            follows = [link for link, lost in enumerate(struck) if lost & inference.group.scope]
        wanted = union(reads_of(board, base, child) for child in inferences if inference in child.parents)
        move = _tell(board, base, state, inference, inference.strikes & wanted)
        if isinstance(move, DeadEnd):
            break
        if move:
            links[inference] = [len(chain)]
            chain.append(move._replace(reason=move.reason._replace(follows=follows)))
            struck.append(move.strikes | (0 if move.place is None else state & ~space.placing[move.place]))
            state ^= struck[-1]
    assert isinstance(move, DeadEnd)
    conclusion = say("So {cell} is not {value:a}.", cell=name, value=value)
    # A reason that points to a table belongs beside that table, in the last link.
    breakages = [move.what] if move.orders else _breakages(move)
    text = fullest(*(sentences(supposition, _summary(len(chain) - 1, x), conclusion) for x in breakages))
    last = Reason(_last_link(move), move.uses, move.cells, orders=move.orders, bars=move.bars, follows=follows)
    chain.append(Move(last))
    uses = [citation for link in chain for citation in link.reason.uses]
    uses += [inference.citation for inference in inferences if isinstance(inference, Seen)]
    uses += [citation for inference in inferences for citation in _own_uses(inference)]
    cells = [cell for link in chain for cell in link.reason.cells]
    return Reason(text, list(dict.fromkeys(uses)), list(dict.fromkeys(cells)), clash.cost, chain=chain)


def _breakages(end: DeadEnd) -> list[Message]:
    """Clauses on what breaks, the fullest first."""
    # Translators: {what} and {why} are whole clauses, such as "row 2 has no place for a 3".
    return [say("{what}: {why}", what=end.what, why=end.why), end.what] if end.why else [end.what]


def _summary(moves: int, what: Message) -> Message:
    if not moves:
        # Translators: {what} is a whole clause, such as "row 2 has no place for a 3".
        return say("Then {what}.", what=what)
    return say_count(moves, "One forced move later, {what}.", "{count:words} forced moves later, {what}.", what=what)


def _last_link(end: DeadEnd) -> Message:
    # Translators: {what} is a whole clause, such as "row 2 has no place for a 3".
    return end.told or fullest(*(say("Now {what}.", what=what) for what in _breakages(end)))


def _own_uses(inference: Inference) -> Sequence[Citation]:
    """An inference may go untold because the board already shows its result, but the proof still rests on its rule."""
    if isinstance(inference, Placed | Clash) and inference.group and inference.group.house:
        return [inference.group.house.citation]
    return inference.site.uses if isinstance(inference, Deduced) else []


def _tell(board: Board, base: State, state: State, inference: Inference, wanted: Mask) -> Move | DeadEnd | None:
    """`wanted` holds the strikes that later inferences lean on. None where there is nothing new to say.

    The board may show a clash before the proof gets to its own.
    """
    space = board.space
    if isinstance(inference, Deduced):
        return _deduced(board, state, inference, wanted)
    if isinstance(inference, Placed | Clash) and inference.group and state & inference.group.guard:
        left = inference.group.left(state)
        if not left:
            return _dead_end(space, inference.group)
        (fact,) = left
        return Move(_forced(space, base, inference.group, fact), fact)
    return None


def _deduced(board: Board, state: State, inference: Deduced, wanted: Mask) -> Move | DeadEnd | None:
    """A link that leaves a cell one value places it, since a link of its own for that would repeat the move."""
    space, technique, site = board.space, inference.technique, inference.site
    notes = _last_notes(space, state, space.cells(site.scope)) if technique.counts_notes else {}
    if end := technique.explain_dead_end(board, state, site):
        return end._replace(told=flanked(_counting(space, notes), _last_link(end))) if end.uses else end
    strikes = technique.strikes(board, state, site)
    if not (cells := space.cells(wanted := wanted & strikes)):
        return None
    left = (space.cell_groups[cell].left(state ^ strikes) for cell in cells)
    fact, own, placing = next((facts[0] for facts in left if len(facts) == 1), None), None, None
    if fact is not None:
        cell = space.cell_of[fact]
        wanted |= strikes & space.cell_groups[cell].scope
        if cells[1:] or not (own := technique.explain_placing(board, state, site, fact)):
            named = {"value": space.value_of[fact], "cell": cell_name(space.geometry, cell)}
            placing = say("Fill in the {value} that this leaves in {cell}.", **named)
    reason = own() if own else technique.explain(board, state, site, wanted)
    reason = reason._replace(text=flanked(_counting(space, notes), reason.text, placing), cells=[*reason.cells, *notes])
    # The digit strikes the rest of its cell, and its own value in sight, without being told.
    return Move(reason, fact, wanted if fact is None else wanted & ~space.conflicts[fact])


def _last_notes(space: Space, state: State, cells: Sequence[Cell]) -> dict[Cell, int]:
    """The empty cells that are down to one candidate, in reading order, with its value."""
    left = {cell: space.values(state, cell) for cell in sorted(cells) if space.is_open(state, cell)}
    return {cell: values[0] for cell, values in left.items() if len(values) == 1}


def _counting(space: Space, notes: Mapping[Cell, int]) -> Message | None:
    if not notes:
        return None
    return say_count(
        len(notes),
        "{cells} can only be {values:and}, so count that in.",
        "{cells} can only be {values:and}, so count those in.",
        cells=cell_names(space.geometry, [*notes]),
        values=[*notes.values()],
    )


def _forced(space: Space, base: State, group: Group, fact: Fact) -> Reason:
    geometry, cell, value = space.geometry, space.cell_of[fact], space.value_of[fact]
    lost = [other for other in group.left(base) if other != fact]
    house = group.house
    if not lost:
        return explain_single(space, base, group)[1]
    names = {"cell": cell_name(geometry, cell), "value": value}
    if house is None:
        values = [space.value_of[other] for other in lost]
        return Reason(say("Now {cell} can't be {values:a}, so it is {value}.", values=values, **names), [], [cell])
    cells = space.cells_of(lost)
    if house.is_line:
        names["gone"] = places_along(house.citation, map(house.cells.index, cells), one_of=True)
        names["place"] = places_along(house.citation, [house.cells.index(cell)])
        line = line_name(house.citation)
        text = say("Now the {value} of {line} can't be in {gone}, so it is in {place}.", line=line, **names)
    elif len(cells) <= 2:
        names |= {"gone": cell_names(geometry, cells, one_of=True), "house": that_house(house)}
        text = say("Now {value:a} can't go in {gone}, so {house} has its {value} in {cell}.", **names)
    else:
        text = say("Now {cell} is the only place left in {house} for {value:a}.", house=its_house(house), **names)
    return Reason(text, [house.citation], [cell, *cells])


def _dead_end(space: Space, group: Group) -> DeadEnd:
    geometry, fact, house = space.geometry, group.facts[0], group.house
    if house is None:
        return no_value_left(geometry, space.cell_of[fact])
    what = say("{house} has no place for {value:a}", house=house_name(geometry, house), value=space.value_of[fact])
    return DeadEnd(what, [house.citation], house.cells)


def no_value_left(geometry: Geometry, cell: Cell) -> DeadEnd:
    return DeadEnd(say("{cell} has no value left", cell=cell_name(geometry, cell)), [], [cell])

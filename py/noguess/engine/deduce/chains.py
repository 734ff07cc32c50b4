"""Tells a what-if's proof link by link, as a player would follow it on the board."""

from noguess.engine.deduce.proofs import Clash, Deduced, Link, Placed, Seen, links_of
from noguess.engine.deduce.technique import Board, Reason, Told
from noguess.engine.model.candidates import Fact, Group, Mask, Space, State
from noguess.engine.model.geometry import Rule
from noguess.engine.model.words import a, cell_name, cell_names, counted, house_name, line_name, places_along, sentence


def tell_chain(board: Board, base: State, clash: Clash) -> Reason:
    space = board.space
    links = links_of(clash)
    assumption = next(link for link in links if isinstance(link, Placed) and not link.group)
    links.remove(assumption)
    cell, value = space.cell_of[assumption.fact], space.value_of[assumption.fact]
    name = cell_name(space.geometry, cell)
    supposition = f"Suppose {name} is {a(value)}."
    chain = [Told(Reason(supposition, [], [cell]), assumption.fact)]
    state = base & space.placing[assumption.fact]
    for link in links:
        told = _tell(board, base, state, link, _wanted(board, base, link, links))
        if told is None:
            continue
        chain.append(told)
        if told.place is not None:
            state &= space.placing[told.place]
        elif told.strikes:
            state ^= told.strikes
        else:
            break
    moves = len(chain) - 2
    ending = chain[-1].reason.text.removeprefix("Now ").partition(":")[0].removesuffix(".")
    after = f"{sentence(counted(moves, 'forced move'))} later," if moves else "Then"
    text = f"{supposition} {after} {ending}. So {name} is not {a(value)}."
    uses = [rule for told in chain for rule in told.reason.uses] + [x.rule for x in links if isinstance(x, Seen)]
    uses += [rule for link in links for rule in _own_rules(link)]
    cells = [cell for told in chain for cell in told.reason.cells]
    return Reason(text, list(dict.fromkeys(uses)), list(dict.fromkeys(cells)), clash.cost, chain=chain)


def _own_rules(link: Link) -> list[Rule]:
    """A link may go untold because the board already shows its result, but the proof still rests on its rule."""
    if isinstance(link, Deduced):
        return list(link.site.rules)
    return [link.group.house.rule] if isinstance(link, Placed | Clash) and link.group and link.group.house else []


def _wanted(board: Board, base: State, link: Link, links: list[Link]) -> Mask:
    """The strikes of a link that its children read."""
    read = 0
    for child in links:
        if link in child.parents:
            if isinstance(child, Deduced):
                read |= child.technique.reads(board, base, child.site)
            elif isinstance(child, Placed | Clash) and child.group:
                read |= child.group.scope
    return link.strikes & read


def _tell(board: Board, base: State, state: State, link: Link, wanted: Mask) -> Told | None:
    """None where there is nothing new to say. The board may show a clash before the proof gets to its own."""
    space = board.space
    if isinstance(link, Deduced):
        if clash := link.technique.explain_clash(board, state, link.site):
            return Told(clash)
        strikes = link.technique.strikes(board, state, link.site) & wanted
        return Told(link.technique.explain(board, state, link.site, strikes), None, strikes) if strikes else None
    if isinstance(link, Placed | Clash) and link.group and state & link.group.guard:
        left = link.group.left(state)
        if not left:
            return Told(_dead_end(space, link.group))
        return Told(_forced(space, base, link.group, left[0]), left[0])
    return None


def _forced(space: Space, base: State, group: Group, fact: Fact) -> Reason:
    geometry, cell, value = space.geometry, space.cell_of[fact], space.value_of[fact]
    lost = [other for other in group.left(base) if other != fact]
    house = group.house
    if house is None:
        values = [space.value_of[other] for other in lost]
        return Reason(f"Now {cell_name(geometry, cell)} can't be {a(values)}, so it is {value}.", [], [cell])
    cells = [space.cell_of[other] for other in lost]
    if house.is_line:
        gone = places_along(house.rule, map(house.cells.index, cells), "or")
        here = places_along(house.rule, [house.cells.index(cell)])
        text = f"Now the {value} of {line_name(house.rule)} can't be in {gone}, so it is in {here}."
    elif 0 < len(cells) <= 2:
        gone, here = cell_names(geometry, cells, "or"), cell_name(geometry, cell)
        text = f"Now {a(value)} can't go in {gone}, so that {house.rule.noun} has its {value} in {here}."
    else:
        text = f"Now {cell_name(geometry, cell)} is the only place left in its {house.rule.noun} for {a(value)}."
    return Reason(text, [house.rule], [cell, *cells])


def _dead_end(space: Space, group: Group) -> Reason:
    geometry, fact = space.geometry, group.facts[0]
    if group.house is None:
        cell = space.cell_of[fact]
        return Reason(f"Now {cell_name(geometry, cell)} has no value left.", [], [cell])
    text = f"Now {house_name(geometry, group.house)} has no place for {a(space.value_of[fact])}."
    return Reason(text, [group.house.rule], group.house.cells)

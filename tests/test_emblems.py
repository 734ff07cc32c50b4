"""The signs that stand for the kinds."""

from noguess.catalogue import catalogue
from noguess.parts import PARTS
from noguess.parts.emblems import emblem_of


def test_no_two_kinds_or_parts_look_alike():
    own = [(kind["emblem"]["lines"], kind["emblem"]["solid"]) for kind in catalogue()["kinds"]]
    derived = [emblem_of([]), *(emblem_of([part]) for part in PARTS)]
    assert len({*own, *derived}) == len(own) + len(derived)

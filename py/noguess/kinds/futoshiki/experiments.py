"""Futoshiki's part in `noguess stats`: its line scans can be graded under other cuts."""

from noguess.kinds.futoshiki.ladder import ladder

LADDER_WITH_CUTS = ladder

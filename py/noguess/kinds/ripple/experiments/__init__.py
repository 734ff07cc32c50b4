"""Ripple Effect's experiments, for `noguess stats`."""

from noguess.kinds.ripple.experiments import skeletons

EXPERIMENTS = {"partitions": skeletons.partitions, "lines": skeletons.lines}

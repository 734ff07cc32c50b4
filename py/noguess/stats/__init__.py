"""The measurements behind the tiers and the generators, for `noguess stats`."""

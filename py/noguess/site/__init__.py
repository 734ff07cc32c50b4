"""Build the static site and serve it."""

from noguess.site.assemble import write_site
from noguess.site.server import serve

__all__ = ["serve", "write_site"]

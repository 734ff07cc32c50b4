"""`python -m noguess`."""

import sys

from noguess.cli import main

if __name__ == "__main__":
    sys.exit(main())

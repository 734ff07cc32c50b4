"""An owner's accent colour: whether it can be read, and the shades that both themes need of it."""

import colorsys

#: These are in web/app/base.css.
PAPER = "#f8f5ee"
DARK_SUNKEN = "#2c3038"
#: WCAG's least contrast for text.
READABLE = 4.5


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def darkened_to_read(accent: str) -> str:
    return _first_shade(accent, range(round(100 * _hls(accent)[1]), -1, -1), PAPER, READABLE)


def recolouring(accent: str) -> dict[str, str]:
    """What takes the place of each stock colour that goes with the accent."""
    on_dark = _first_shade(accent, range(60, 101), DARK_SUNKEN, 7, most_saturation=0.6)
    return {
        "#1c4da0": accent,
        "#dfe9fa": _first_shade(accent, range(92, 101), accent, READABLE, most_saturation=0.75),
        "#9cc0ff": on_dark,
        "#263753": _first_shade(accent, range(24, -1, -1), on_dark, 6, most_saturation=0.37),
        "#0e1a2e": _first_shade(accent, range(12, -1, -1), on_dark, 7, most_saturation=0.53),
    }


def _first_shade(colour: str, lightnesses: range, against: str, least: float, most_saturation: float = 1) -> str:
    """The colour's hue at the first of these lightnesses, in percent, that has enough contrast with another colour."""
    hue, _, saturation = _hls(colour)
    shades = (colorsys.hls_to_rgb(hue, percent / 100, min(saturation, most_saturation)) for percent in lightnesses)
    names = ("#" + bytes(round(255 * channel) for channel in shade).hex() for shade in shades)
    return next(name for name in names if contrast(name, against) >= least)


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


def _hls(colour: str) -> tuple[float, float, float]:
    return colorsys.rgb_to_hls(*_channels(colour))


def _luminance(colour: str) -> float:
    red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in _channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

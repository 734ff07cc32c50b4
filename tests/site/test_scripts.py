import pytest

from noguess.site.scripts import without_comments


def test_comments_on_lines_of_their_own_go_and_the_lines_stay():
    script = b"// Why `this.\n/**\n * @param {number} n\n */\nf(n);\n  /** One. */\ng();\n"
    assert without_comments(script) == b"\n\n\n\nf(n);\n\ng();\n"


@pytest.mark.parametrize(
    "script",
    [
        b'open("https://example.org/*");\nclose("*/");\n',
        b"/** @type {A} */ (a).b(/** @type {C} */ c); /* d */\n",
        b"const text = `\n// shown\n/* too */\n`;\n",
    ],
)
def test_what_only_looks_like_such_a_comment_stays(script):
    assert without_comments(script) == script

"""The ladder: the techniques that every kind may use, and the grade that they give."""

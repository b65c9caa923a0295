"""One palette for pages, plots and terminals, told apart by colour-blind readers too."""

INK = "#1f2733"
MUTED = "#5f6b7a"
RULE = "#dde1e6"
WALL = "#59616d"
SERIES = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6b5b95", "#4d4d4d")
"""After Okabe and Ito's palette, without the yellow that fades on white."""

_ZERO, _GAIN, _LOSS = (243, 241, 234), (74, 168, 214), (236, 138, 66)


def heat_colour(share: float) -> str:
    """Orange at −1, paper at 0 and blue at 1; always light enough to carry INK."""
    end = _GAIN if share > 0 else _LOSS
    mixed = (
        round(zero + abs(share) * (full - zero)) for zero, full in zip(_ZERO, end, strict=True)
    )
    return f"#{bytes(mixed).hex()}"

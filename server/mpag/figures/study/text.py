"""A researcher's Markdown as HTML that runs nothing and loads nothing."""

import re
from functools import lru_cache


@lru_cache(maxsize=32)
def safe_html(markdown: str) -> str:
    """Raw HTML stays text, an image becomes a link, and links to scripts are not made."""
    from markdown_it import MarkdownIt

    html: str = MarkdownIt("js-default").disable("image").render(markdown)
    # The pages' policy forbids the style attributes by which a table's columns are aligned.
    return re.sub(r'<(t[hd]) style="text-align:', r'<\1 align="', html)

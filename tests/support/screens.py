"""What a session's report says to a reader."""

import html
import io
import re

from rich.console import Console

from mpag.figures import terminal
from mpag.figures.html import page


def screen(renderable, width=80):
    console = Console(file=io.StringIO(), width=width)
    console.print(renderable)
    return console.file.getvalue()


def said(report, width=80):
    return " ".join(screen(terminal.screen(report), width).split())


def on_screen_and_page(report):
    text = html.unescape(re.sub("<[^>]*>", " ", page(report).partition("</style>")[2]))
    return said(report, 200), " ".join(text.split())

"""What a session's report says to a reader."""

import html
import io
import re

from rich.console import Console

from mpag.figures.session.html import report_html
from mpag.figures.session.terminal import render_report


def screen(renderable, width=80):
    console = Console(file=io.StringIO(), width=width)
    console.print(renderable)
    return console.file.getvalue()


def said(report, width=80):
    return " ".join(screen(render_report(report), width).split())


def on_screen_and_page(report):
    page = html.unescape(re.sub("<[^>]*>", " ", report_html(report).partition("</style>")[2]))
    return said(report, 200), " ".join(page.split())

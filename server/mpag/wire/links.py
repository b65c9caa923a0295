"""A seat's link: a page for a browser, and all that `mpag join` needs.

The token sits in the fragment, which browsers never send to a server, a log or a referrer.
"""

from dataclasses import dataclass
from urllib.parse import parse_qs, urlencode, urlsplit

from mpag.errors import InvalidInput


@dataclass(frozen=True)
class Link:
    web: str
    """The pages' origin, such as https://example.org. With https, gRPC uses TLS too."""
    grpc: str
    token: str

    @classmethod
    def parse(cls, text: str) -> "Link":
        try:
            url = urlsplit(text.strip())
            fields = parse_qs(url.fragment)
            grpc, _, token = fields["seat"][0].rpartition("/")
        except (KeyError, ValueError):
            grpc = token = ""
        # Without its scheme, a link would not say that its token must travel over TLS.
        is_whole = grpc and token and url.scheme in ("http", "https")
        if not (is_whole and token.isascii() and token.isprintable()):
            raise InvalidInput(
                "this is not a whole seat link; one looks like "
                "http://127.0.0.1:8051/play#seat=127.0.0.1:50051/TOKEN"
            )
        return cls(f"{url.scheme}://{url.netloc}", grpc, token)

    @property
    def uses_tls(self) -> bool:
        return self.web.startswith("https:")

    def __str__(self) -> str:
        # One field and no `&`, so that the link can be pasted into a shell without quotes.
        return f"{self.web}/play#{urlencode({'seat': f'{self.grpc}/{self.token}'}, safe=':/')}"

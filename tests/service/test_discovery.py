"""How MPAG_SERVER is read. The token must never go in the clear by a slip."""

import pytest

from mpag.errors import InvalidInput, Unavailable
from mpag_clients.client import Client
from mpag_clients.discovery import running_server


@pytest.fixture
def list_sessions(server, monkeypatch):
    def through(form):
        monkeypatch.setenv("MPAG_SERVER", form.format(server.address))
        monkeypatch.setenv("MPAG_TOKEN", server.home.admin_token())
        with running_server() as connection:
            connection.patience = 0
            return list(Client(connection).sessions())

    return through


@pytest.mark.parametrize("form", ["{}", "http://{}", "HTTP://{}/"])
def test_a_server_without_tls_is_reached_on_loopback_or_by_http(server, list_sessions, form):
    assert list_sessions(form) == list(server.client.sessions())


def test_https_in_any_case_insists_on_tls(list_sessions):
    with pytest.raises(Unavailable, match=r"(?i)ssl|tls|handshake"):
        list_sessions("HTTPS://{}")


def test_another_scheme_is_refused(list_sessions):
    with pytest.raises(InvalidInput, match="not grpcs://"):
        list_sessions("grpcs://{}")

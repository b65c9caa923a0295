import socket
import ssl
import subprocess
import urllib.request

import pytest
import trustme

from mpag.errors import NotNow, Unauthenticated
from mpag_clients.client import Client
from mpag_clients.seat import Seat
from tests.support.playing import demonstrate, with_humans
from tests.support.servers import MPAG, Server, mpag


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--listen 0.0.0.0:0", "--tls-cert"),
        ("--web 0.0.0.0:0", "--tls-cert"),
        ("--behind-proxy", "--public-url"),
        ("--behind-proxy --public-url http://example.org", "https://HOST"),
        ("--listen 50051", "HOST:PORT"),
        (f"--tls-cert {__file__} --tls-key {__file__}", "PEM"),
    ],
)
def test_an_unsafe_or_useless_way_to_listen_is_refused(arguments, cause):
    assert cause in mpag("serve", *arguments.split(), status=2).stderr


def test_behind_a_proxy_links_name_the_public_addresses(home):
    public = ["--public-url", "https://example.org", "--public-grpc", "example.org:443"]
    with Server(home, "--behind-proxy", *public) as server:
        link = server.mpag_json("session", "create", "live")["seats"][0]["link"]
    assert link.startswith("https://example.org/play#seat=example.org:443/seat.")


def test_tls_covers_both_ports(home, tmp_path):
    authority, files = trustme.CA(), [tmp_path / name for name in ("ca.pem", "cert.pem", "key.pem")]
    certificate = authority.issue_cert("127.0.0.1")
    pems = authority.cert_pem, certificate.cert_chain_pems[0], certificate.private_key_pem
    for pem, file in zip(pems, files, strict=True):
        pem.write_to_path(file)
    trusting = {"GRPC_DEFAULT_SSL_ROOTS_FILE_PATH": str(files[0])}

    with Server(home, "--tls-cert", files[1], "--tls-key", files[2]) as server:
        session = server.mpag_json("session", "create", "live")
        links = [seat["link"] for seat in session["seats"]]
        page = urllib.request.urlopen(links[0], context=ssl.create_default_context(cafile=files[0]))
        assert page.url.startswith("https://")
        assert page.status == 200
        for name in ("h2", "h3"):
            server.mpag("session", "replace", session["id"], name)
        mpag("join", links[0], "--bot", "honest", env=trusting)
        remote = {
            "MPAG_SERVER": f"https://{server.address}",
            "MPAG_TOKEN": server.home.admin_token(),
        }
        assert "finished" in mpag("session", "list", env=trusting | remote).stdout
        with pytest.raises(Exception, match="unavailable"):
            Client(server.connect(server.home.admin_token(), patience=0)).get(session["id"])


def test_two_servers_share_no_home_and_no_port(server, home):
    assert "already running" in server.mpag("serve", "--listen", "127.0.0.1:0", status=1).stderr
    assert "in use" in mpag("serve", "--listen", server.address, status=1).stderr
    taken = server.web.removeprefix("http://")
    assert "in use" in mpag("serve", "--listen", "127.0.0.1:0", "--web", taken, status=1).stderr


def test_two_servers_on_one_database_never_run_the_same_session(tmp_path, database_url):
    shared = {"MPAG_DATABASE_URL": database_url}
    with Server(tmp_path / "a", env=shared) as first:
        session = first.client.create(with_humans())
        with Server(tmp_path / "b", env=shared) as second:
            seats = second.seats(second.client.get(session.id))
            with pytest.raises(NotNow, match="another server"):
                seats[0].move(1, 1, 0, [1])
            first.stop()
            for seat in seats:
                demonstrate(seat)
            assert second.client.report(session.id, wait=True).status == "finished"
            assert second.client.verify(session.id).agrees


def test_the_admin_token_rotates_at_once_and_seats_keep_theirs(home):
    with Server(home) as server:
        session = server.client.create(with_humans())
        new = server.mpag("token", "--rotate").stdout.strip()
        with pytest.raises(Unauthenticated):
            server.client.get(session.id)
        assert Client(server.connect(new)).get(session.id).id == session.id
        assert Seat(server.connect(session.seats[0].token)).join().progress.asked
        log = server.log_file.read_text()
    assert session.id in log
    assert new not in log
    assert session.seats[0].token not in log


def test_the_home_and_its_secrets_are_private(home):
    with Server(home):
        names = ("", "admin.token", "signing.key", "mpag.db", "mpag.db-wal")
        assert [(home / name).stat().st_mode & 0o077 for name in names] == [0] * 5


def test_the_port_of_a_killed_server_is_never_sent_the_token(home):
    with Server(home) as server:
        pass
    host, port = server.address.split(":")
    with socket.create_server((host, int(port))) as stranger:
        subprocess.run([*MPAG, "session", "list"], check=True)
        stranger.setblocking(False)
        with pytest.raises(BlockingIOError):
            stranger.accept()

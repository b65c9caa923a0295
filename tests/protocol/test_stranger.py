import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.paths import ROOT

NEEDED = ("common", "events", "report", "scenario", "seat", "session", "world")
SOURCES = {
    "today": f"--proto_path={ROOT / 'protos'}",
    # What `buf build --exclude-source-info --as-file-descriptor-set` made of that release's files.
    "0.1.0": f"--descriptor_set_in={Path(__file__).with_name('released-0.1.0.binpb')}",
}


@pytest.mark.parametrize("release", SOURCES)
def test_a_client_that_knows_only_the_proto_files_plays_a_game(server, tmp_path, release):
    files = [f"mpag_protos/v1/{name}.proto" for name in NEEDED]
    outputs = [f"--python_out={tmp_path}", f"--grpc_python_out={tmp_path}"]
    compiler = [sys.executable, "-m", "grpc_tools.protoc", SOURCES[release]]
    subprocess.run([*compiler, *outputs, *files], check=True)
    (tmp_path / "mpag_protos/__init__.py").touch()

    client = [sys.executable, Path(__file__).with_name("stranger.py"), tmp_path]
    told = json.loads(subprocess.check_output([*client, server.address, server.home.admin_token()]))
    rounds = server.client.report(told["session_id"]).rounds
    assert told["payoffs"] == [played.principals[0].payoff for played in rounds]
    assert [played.principals[0].player for played in rounds] == ["stranger"] * 2

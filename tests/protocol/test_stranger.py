import json
import subprocess
import sys
from pathlib import Path

from tests.support.paths import ROOT


def test_a_client_that_knows_only_the_proto_files_plays_a_game(server, tmp_path):
    protos = ROOT / "protos"
    outputs = [f"--python_out={tmp_path}", f"--grpc_python_out={tmp_path}"]
    compiler = [sys.executable, "-m", "grpc_tools.protoc", f"--proto_path={protos}"]
    subprocess.run([*compiler, *outputs, *protos.rglob("*.proto")], check=True)
    (tmp_path / "mpag_protos/__init__.py").touch()

    client = [sys.executable, Path(__file__).with_name("stranger.py"), tmp_path]
    told = json.loads(subprocess.check_output([*client, server.address, server.home.admin_token()]))
    rounds = server.client.report(told["session_id"]).rounds
    assert told["payoffs"] == [played.principals[0].payoff for played in rounds]
    assert [played.principals[0].player for played in rounds] == ["stranger"] * 2

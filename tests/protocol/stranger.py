"""A client written from the .proto files and docs/protocol.md alone.

    python stranger.py GENERATED_CODE_FOLDER ADDRESS ADMIN_TOKEN

It opens a session, plays its one human seat, and prints its payoffs as JSON.
"""

import json
import sys
import uuid

import grpc

sys.path.insert(0, sys.argv[1])

from mpag_protos.v1 import seat_pb2, seat_pb2_grpc, session_pb2, session_pb2_grpc

RIGHT = 4


def bearer(token):
    return [("authorization", f"Bearer {token}")]


def main(address, admin_token):
    channel = grpc.insecure_channel(address)
    corridor = {
        "map": "..a",
        "terrain": {".": {"values": [0]}, "a": {"values": [1]}},
        "features": ["apples"],
        "start": [0, 0],
        "horizon": 5,
        "slip": 0.1,
    }
    scenario = {
        "rounds": 2,
        "world": {"grid": corridor},
        "principals": [
            {"name": "me", "player": {"name": "human"}, "weights": [1]},
            {"name": "bot", "weights": [2]},
        ],
    }
    opening = session_pb2.CreateSessionRequest(request_id=str(uuid.uuid4()), scenario=scenario)
    sessions = session_pb2_grpc.SessionServiceStub(channel)
    session = sessions.CreateSession(opening, metadata=bearer(admin_token)).session

    seat, mine = seat_pb2_grpc.SeatServiceStub(channel), bearer(session.seats[0].token)
    seat.Join(seat_pb2.JoinRequest(), metadata=mine)
    payoffs = []
    for news in seat.Watch(seat_pb2.WatchRequest(), metadata=mine):
        decided = (event.round_decided for event in news.events if event.HasField("round_decided"))
        payoffs += [result.returns.payoff for result in decided]
        if (now := news.progress).asked:
            step = len(now.path.actions)
            move = seat_pb2.MoveRequest(
                request_id=f"{now.round}/{now.turn}/{step}",
                round=now.round,
                turn=now.turn,
                step=step,
                actions=[RIGHT],
                bot="stranger",
            )
            seat.Move(move, metadata=mine)

    assert not {"mpag", "mpag_clients"} & set(sys.modules)
    assert seat_pb2.__file__.startswith(sys.argv[1])
    print(json.dumps({"session_id": session.id, "payoffs": payoffs}))


if __name__ == "__main__":
    main(*sys.argv[2:])

"""gRPC settings that both ends must agree on."""

from mpag import limits

SHARED_OPTIONS = (
    ("grpc.max_receive_message_length", limits.MESSAGE_BYTES),
    ("grpc.keepalive_time_ms", 20_000),
    ("grpc.keepalive_timeout_ms", 20_000),
    ("grpc.http2.max_pings_without_data", 0),
)

SERVER_OPTIONS = (
    *SHARED_OPTIONS,
    # By default a second server would silently share the port.
    ("grpc.so_reuseport", 0),
    # Statistics for each connection and call, which no service here hands out.
    ("grpc.enable_channelz", 0),
    ("grpc.http2.min_ping_interval_without_data_ms", 10_000),
)

CLIENT_OPTIONS = (
    *SHARED_OPTIONS[1:],
    # A report can be larger than any request.
    ("grpc.max_receive_message_length", -1),
    # By default even loopback calls, with their tokens, would go to `http_proxy`.
    ("grpc.enable_http_proxy", 0),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1_000),
)

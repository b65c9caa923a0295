"""The server: live sessions, jobs, access and transports."""

"""The two ports: gRPC, and the pages with their bridge to the same services."""

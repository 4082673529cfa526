"""The server: tables, storage, HTTP and WebSocket. It knows no game by name."""

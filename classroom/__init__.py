"""The Go Fish web app. docs/architecture.md is the map."""

__all__: list[str] = []

__version__ = "0.1.0"

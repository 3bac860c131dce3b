"""Builds the word packs in config/languages from pinned public packages."""

"""One reader for each public source."""

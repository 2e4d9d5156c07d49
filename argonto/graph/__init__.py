"""Stores, records as triples, reasoning and export."""

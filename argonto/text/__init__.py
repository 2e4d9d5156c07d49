"""Sentences, tokens and names."""

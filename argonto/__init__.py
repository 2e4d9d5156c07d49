"""Argument mining into an OWL knowledge base."""

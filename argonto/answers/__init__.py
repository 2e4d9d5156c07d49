"""Findings, comparisons, recommendations and explanations, read from the graph alone."""

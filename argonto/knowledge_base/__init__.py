"""The one place that puts the layers together."""

from argonto.knowledge_base.facade import KnowledgeBase

__all__ = ["KnowledgeBase"]

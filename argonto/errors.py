"""Expected failures. Each message names the cause and, where there is one, the remedy."""


class ArgontoError(Exception):
    """Base of every failure that argonto expects."""


class SourceError(ArgontoError):
    """A file cannot be read. The message has its name and, where known, the place."""


class StorageError(ArgontoError):
    """The knowledge base is missing, locked, damaged or in a newer format."""


class NotFoundError(ArgontoError, LookupError):
    """The knowledge base has nothing by that name. The message lists the nearest names."""


class QueryError(ArgontoError):
    """A query does not parse, or would do more than read the knowledge base."""


class OntologyError(ArgontoError):
    """A user's statements cannot be linked."""


class ExportError(ArgontoError):
    """The knowledge base cannot be written to that file."""

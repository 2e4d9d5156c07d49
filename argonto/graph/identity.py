"""When two records are one document, and what that document then holds."""

from dataclasses import dataclass, replace

from pyoxigraph import NamedNode

from argonto.graph.identifiers import digest, minted, named
from argonto.records import Document
from argonto.text.names import words


@dataclass(frozen=True)
class Entry:
    """A document, with the name of its file and of the corpus that it was added with."""

    document: Document
    source: str
    corpus: str

    @property
    def aliases(self) -> list[str]:
        """The keys by which another record can be known as the same document."""
        document = self.document
        content = document.text.split() or [*words(document.title), str(document.year)]
        keys = [f"text:{digest(content)}"]
        if document.pmid:
            keys.append(f"pmid:{document.pmid}")
        if document.doi:
            keys.append(f"doi:{document.doi}")
        # A text file that was edited is known by its name and its title line.
        if len(keys) == 1 and document.title and document.text.lstrip().startswith(document.title):
            keys.append(f"file:{digest(self.source, document.title)}")
        return keys

    def first_iri(self, attempt: int = 0) -> NamedNode:
        """The IRI that a new document gets, and keeps. Later attempts give other ones."""
        if self.document.pmid and not attempt:
            return named("pmid", self.document.pmid)
        return minted("doc", self.document.doi or self.aliases[0], attempt)

    def may_be(self, other: "Entry") -> bool:
        """Whether the two share a key, and no stronger identifier tells them apart."""
        mine, theirs = self.document, other.document
        if mine.pmid and theirs.pmid:
            return mine.pmid == theirs.pmid
        if mine.doi and theirs.doi:
            return mine.doi == theirs.doi
        return not set(self.aliases).isdisjoint(other.aliases)

    def updated_by(self, later: "Entry") -> "Entry":
        """The later record wins wherever it says something, and nothing else is lost."""
        old, new = self.document, later.document
        # A bare copy of a paper's text has no better title than its file's name.
        bare_copy = (old.pmid or old.doi) and not (new.pmid or new.doi)
        body = new if new.text and not bare_copy else old
        merged = replace(
            body,
            title=old.title if bare_copy else new.title or old.title,
            pmid=new.pmid or old.pmid,
            doi=new.doi or old.doi,
            year=new.year or old.year,
            journal=new.journal or old.journal,
            first_author=new.first_author or old.first_author,
            publication_types=tuple(sorted({*old.publication_types, *new.publication_types})),
            keywords=tuple(sorted({*old.keywords, *new.keywords})),
            registry_ids=tuple(sorted({*old.registry_ids, *new.registry_ids})),
            notices=old.notices | new.notices,
            retracts=tuple(sorted({*old.retracts, *new.retracts})),
        )
        return self if merged == old else replace(later, document=merged)

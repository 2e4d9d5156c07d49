"""Documents as triples, and back."""

from pyoxigraph import NamedNode

from argonto.graph.description import Description
from argonto.graph.identifiers import minted, named
from argonto.graph.identity import Entry
from argonto.graph.reasoner import Facts
from argonto.graph.store import Store
from argonto.graph.vocabulary import AO, DATA, NOTICES, OA, RDF, RDFS, Term, member
from argonto.records import Document, Section


def describe_entry(description: Description, node: NamedNode, entry: Entry) -> None:
    """Say all that the bibliographic record says, and where it came from."""
    document = entry.document
    description.individual(
        node,
        AO.Document,
        document.title or DATA.name(node),
        title=document.title,
        text=document.text,
        pmid=document.pmid,
        doi=document.doi,
        year=document.year,
        journal=document.journal,
        firstAuthor=document.first_author,
        publicationType=document.publication_types,
        keyword=document.keywords,
        listedRegistryId=document.registry_ids,
        notice=[NOTICES[notice] for notice in document.notices],
        retracts=document.retracts,
        sourceFile=entry.source,
        inCorpus=description.concept(named("corpus", entry.corpus), AO.Corpus, entry.corpus),
        alias=entry.aliases,
    )
    for section in document.sections:
        part = minted("section", node.value, section.start, section.end, section.label)
        description.individual(part, AO.Section, section.label, document=node)
        description.place(part, section.start, section.end)


def stored_entry(store: Store, node: NamedNode) -> Entry:
    """The entry that a stored document was described from."""
    facts = Facts(store.triples(node))

    def texts(link: NamedNode, subject: Term = node) -> tuple[str, ...]:
        return tuple(sorted(value.value for value in facts.objects(subject, link)))

    def text(link: NamedNode, subject: Term = node) -> str:
        return "".join(texts(link, subject))

    sections = [
        Section(text(RDFS.label, part), int(text(OA.start, part)), int(text(OA.end, part)))
        for part in facts.subjects(RDF.type, AO.Section)
    ]
    document = Document(
        title=text(AO.title),
        text=text(AO.text),
        sections=tuple(sorted(sections, key=lambda section: (section.start, section.end))),
        pmid=text(AO.pmid) or None,
        doi=text(AO.doi) or None,
        year=int(text(AO.year)) if text(AO.year) else None,
        journal=text(AO.journal) or None,
        first_author=text(AO.firstAuthor) or None,
        publication_types=texts(AO.publicationType),
        keywords=texts(AO.keyword),
        registry_ids=texts(AO.listedRegistryId),
        notices=frozenset(member(NOTICES, notice) for notice in facts.objects(node, AO.notice)),
        retracts=texts(AO.retracts),
    )
    corpus = store.triples(NamedNode(text(AO.inCorpus)))
    name = next(value.value for _, link, value in corpus if link == RDFS.label)
    return Entry(document, source=text(AO.sourceFile), corpus=name)

import pytest

BODY = "We randomised 200 adults with Marrow fever to zorvex or placebo. Pain fell with zorvex."


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (f"Zorvex for fever\n\n{BODY}", "Zorvex for fever"),
        (f"Zorvex for fever\n{BODY}", "Zorvex for fever"),
        (f"Zorvex for fever.\n\n{BODY}", "Zorvex for fever."),
        (f"Zorvex for fever.\nMETHODS: {BODY}", "Zorvex for fever."),
        (f"# Zorvex for fever\n{BODY}", "Zorvex for fever"),
        (f"[Zorvex, altrin, or both]\n\n{BODY}", "[Zorvex, altrin, or both]"),
        (f"=SUM(A1)\n\n{BODY}", "=SUM(A1)"),
        (f"<script>\n\n{BODY}", "<script>"),
        (f'" }} DROP ALL #\n\n{BODY}', '" } DROP ALL #'),
        (BODY, "notes"),
        (f"{BODY}\n\nSleep held.", "notes"),
        (f"AIM: To test zorvex\n\n{BODY}", "notes"),
        ("Pain fell, P&lt;.001.\nSleep held, too.\n", "notes"),
        ("We randomised 200 adults who had lately been found to have\nMarrow fever.", "notes"),
    ],
)
def test_the_text_is_the_file_and_the_title_its_first_line_or_name(read, text, title):
    [document] = read(text, "notes.txt")
    assert (document.title, document.text) == (title, text)


@pytest.mark.parametrize(
    "heading", ["{}: ", "{}:\n", "{}\n", "{}\n\n", "## {}\n", "**{}:** ", "{}. "]
)
@pytest.mark.parametrize("case", [str.upper, str.title])
def test_sections_enclose_the_bodies(read, heading, case):
    parts = [(case("methods"), "We tried\nzorvex."), (case("main results"), "Pain fell.")]
    [document] = read("A trial\n\n" + "".join(f"{heading.format(a)}{b}\n" for a, b in parts))
    assert [(s.label, document.text[s.start : s.end]) for s in document.sections] == parts


def test_a_wrapped_line_that_holds_only_a_heading_word_is_no_heading(read):
    [document] = read("Pain fell, as is shown under\nResults.\nSleep held in the\npatients.\n")
    assert document.sections == ()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("character", ["\f", "\x00", "\x1b", "\ud800", "\uffff"], ids=ascii)
def test_what_xml_cannot_hold_becomes_one_space(read, character, encoding):
    [document] = read(f"RESULTS: Pain{character}fell.".encode(encoding, "surrogatepass"))
    assert document.text == "RESULTS: Pain fell."
    assert document.sections[0].end == len(document.text)

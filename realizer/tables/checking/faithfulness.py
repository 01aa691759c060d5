"""The faithfulness check: which facts a text says, which it misses or contradicts, and what it adds."""

from realizer.english.closed_classes import PRONOUNS
from realizer.errors import InputError, shown
from realizer.facts.table import Table
from realizer.tables.checking.claims import Claims, table_claims
from realizer.tables.checking.findings import read_text
from realizer.tables.checking.mentions import read_pieces
from realizer.tables.checking.report import Report, Span
from realizer.tables.checking.support import Support, mark_replaced
from realizer.tables.checking.tokens import is_number, is_skipped, tokenize
from realizer.tables.frames.catalog import FrameSource, load_frames
from realizer.tables.interpret import interpret
from realizer.tables.interpret.entity import is_in_pronoun


def check(table: object, text: str, frames: FrameSource = None) -> Report:
    """Check any text against a table. A fact is said when its value stands in its own slot's place, unchanged."""
    table = table if isinstance(table, Table) else Table(table)
    if not isinstance(text, str):
        raise InputError(f"expected a string, got {shown(text)}", "text")
    claims = claims_of(table, frames)
    findings = read_text(claims, text)
    pronouns = {PRONOUNS[piece.key] for piece in findings.pieces if piece.key in PRONOUNS} - {"it"}
    for claim in list(findings.faults):
        if claims.entities[claim.subject].pronoun in pronouns and is_in_pronoun(claim.facts[0], claim.frame):
            del findings.faults[claim]
    owners = {fact: claim.subject for claim in claims.values for fact in (*claim.facts, *claim.implied)}
    line = f" {' '.join(token.key for token in tokenize(text) if not is_skipped(token.key))} "
    unnamed = {
        fact: claims.entities[claims.in_name[fact]].full_name
        for fact, parts in claims.name_parts.items()
        if not any(f" {' '.join(key for key in part if key != '.')} " in line for part in parts)
    }
    named = {subject for piece in findings.pieces for subject in piece.subjects}
    unnamed |= {fact: subject for fact, subject in owners.items() if table.triples and subject not in named}
    support = Support(claims, table)
    extra = [(scope, *each) for scope in findings.scopes for each in support.unsupported(scope, text)]
    mark_replaced(
        findings,
        [
            (scope, first)
            for scope, first, _ in extra
            if not text[scope.pieces[first].start].islower() or is_number(scope.keys[first])
        ],
    )
    unsupported = [text[scope.pieces[first].start : scope.pieces[last].end] for scope, first, last in extra]
    return findings.report([fact for fact in table if fact in owners or fact in claims.in_name], unnamed, unsupported)


def find_values(table: object, text: str, frames: FrameSource = None) -> list[Span]:
    """Return every place where a text has one of a table's values, with or without a cue."""
    pieces = read_pieces(text, claims_of(table if isinstance(table, Table) else Table(table), frames))
    return [
        Span(fact, claim.qualifier, piece.start, piece.end)
        for piece in pieces
        for claim, _ in piece.claims
        for fact in claim.facts
    ]


def claims_of(table: Table, frames: FrameSource = None) -> Claims:
    """Return all that a table asks of a text."""
    frames = load_frames(frames)
    return table_claims(interpret(table, frames), frames.words)

"""What the service's routes take and return. No field names a file or a model."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from realizer.inputs.files import Layout
from realizer.limits import MAX_ALTERNATIVES, MAX_VALUE_LENGTH

MOST_TABLES = 1_000  # in one request

Sender = Annotated[str, Field(min_length=1, max_length=256, description="Names a conversation, to keep its context.")]
_FORM = {"verb": "send", "tense": "past", "agent": "I", "recipient": "you", "theme": {"noun": "receipt", "det": "a"}}
_FORM_HELP = "A logical form (see /schemas/form.schema.json), or one as an S-expression."


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    genre: Literal["dialog", "text"] | None = Field(default=None, description="Whose grammar, if not the server's.")
    contractions: bool | None = Field(default=None, description="Write \"didn't\", whatever the server's setting.")


class _Turn(Settings):
    sender: Sender | None = None
    heard: str | None = Field(default=None, max_length=MAX_VALUE_LENGTH, description="What the sender said last.")


class RealizeRequest(_Turn):
    form: Any = Field(description=f"{_FORM_HELP} A list of forms is a paragraph.", examples=[_FORM])


class RespondRequest(_Turn):
    response: str = Field(description="A name in the server's response file.", examples=["utter_flights_found"])
    slots: dict[str, Any] = Field(default={}, description="The values of its slots.", examples=[{"count": 3}])
    variant: str | None = Field(default=None, description="The id of the variant to say.")


class ActsRequest(_Turn):
    acts: Any = Field(
        description="A turn's dialog acts, as [intent, domain, slot, value] or in any of ConvLab's shapes.",
        examples=[[["inform", "hotel", "choice", "3"], ["request", "hotel", "area", ""]]],
    )
    is_user: bool = Field(default=False, description="Speak as the user.")
    services: list[dict[str, Any]] | None = Field(
        default=None, alias="schema", description="What a Schema-Guided Dialogue schema file holds."
    )
    backend: Literal["tag", "neural"] = Field(default="tag", description="Which generator writes the text.")


class RankRequest(Settings):
    form: Any = Field(description=_FORM_HELP, examples=[_FORM])
    n: int = Field(default=5, ge=1, le=MAX_ALTERNATIVES, description="How many sentences at most.")
    sender: Sender | None = None
    explain: bool = Field(default=False, description="Add the derivation and the choices of the best ten.")


class TableOptions(Settings):
    subject: str | None = Field(default=None, description="The slot that names the subject.")
    frames: Any = Field(
        default=None, description="What a frames file holds, as YAML text or as a mapping, in place of the server's."
    )


class TableSettings(TableOptions):
    backend: Literal["tag", "neural"] = Field(default="tag", description="Which generator writes the text.")


class DescribeRequest(TableSettings):
    table: Any = Field(
        description="A mapping, (slot, value) pairs or (subject, slot, value) triples.",
        examples=[{"name": "Ada Lovelace", "occupation": ["mathematician", "writer"]}],
    )


class FramesRequest(TableOptions):
    content: str = Field(
        description="What a CSV, TSV, JSON or JSON Lines file holds.", examples=["name,occupation\nAda Lovelace,writer"]
    )
    layout: Layout | None = Field(default=None, description="Whether a row is a record, a pair or a triple.")


class PastedRequest(FramesRequest, TableSettings):
    first: int | None = Field(default=None, ge=1, le=MOST_TABLES, description="Describe only so many tables.")


class Said(BaseModel):
    text: str


class SaidTurn(Said):
    writer: str = Field(description="What wrote the text: planner or network.")


class Response(Said):
    extras: dict[str, Any]


class Choice(BaseModel):
    point: str
    options: dict[str, float] = Field(description="The probability of each grammatical option.")
    taken: str | None = Field(description="Null where two clauses took different options at such a point.")
    basis: str
    reasons: dict[str, float] = Field(description="What each feature adds to the log-odds of np, or of joined.")


class Explanation(BaseModel):
    derivation: str
    svg: str
    choices: list[Choice]


class Ranked(Said):
    logprob: float
    explanation: Explanation | None = None


class Ranking(BaseModel):
    realizations: list[Ranked]


class Fact(BaseModel):
    subject: str
    slot: str
    value: str
    qualifiers: list[tuple[str, str]]


class Span(BaseModel):
    """Where a value stands in the whole text, in Unicode code points."""

    fact: int = Field(description="An index into the sentence's facts.")
    qualifier: str | None
    start: int
    end: int


class Sentence(Said):
    backend: str
    start: int
    facts: list[Fact]
    spans: list[Span]


class Guess(BaseModel):
    slot: str = Field(description="Empty where no slot names the subject.")
    reason: str


class Omission(BaseModel):
    slot: str
    value: str
    reason: str


class Description(Said):
    sentences: list[Sentence]
    subject_slots: list[str] = Field(description="The slots that name the subject.")
    guesses: list[Guess]
    omitted: list[Omission]


class Warned(BaseModel):
    warnings: list[str] = Field(description="What was guessed or left out in reading the input as a whole.")


class WarnedDescription(Warned, Description):
    pass


class Descriptions(Warned):
    descriptions: list[Description]


class Column(BaseModel):
    slot: str
    type: str
    use: str = Field(description="subject, said, joined (to another column's value) or omitted.")
    guessed: bool = Field(description="Whether it has no frame, and is said in its own words.")
    sample: str = Field(description="A sentence that says it, or why it is omitted.")


class Reading(Warned):
    tables: int = Field(description="How many tables were looked at, which is at most 100.")
    header: list[str] = Field(description="Their slots, as typed.")
    like: str = Field(description="The shipped kind of record, if one was recognised.")
    noun: str = Field(description="What one row is.")
    kind: str = Field(description="Its class, such as person or place.")
    subject: str = Field(description="How a row is named, as in 'order {@id}'.")
    subject_guessed: bool
    columns: list[Column]
    draft: str = Field(description="The frames file that `realizer frames` prints for this content.")


class Health(BaseModel):
    status: Literal["ok"]
    version: str
    responses: int
    contexts: int


class Problem(BaseModel):
    error: str = Field(description="Where, what was expected and what was found.")
    path: str = ""

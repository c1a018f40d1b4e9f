"""Routes for the scenario editor, and the schema that it works from."""

from contextlib import suppress
from typing import Annotated, Any

from litestar import Router, get, post
from litestar.di import NamedDependency
from litestar.exceptions import HTTPException
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct

from starshell.core.errors import BadInput, Fault, Faulty
from starshell.core.limits import LARGEST_FILE, check_limits
from starshell.core.reading import plain
from starshell.core.tables import Entry, Tree
from starshell.referee.catalogue import find_ruleset, ruleset_names
from starshell.referee.scenarios.clubs import club_files, read_club
from starshell.referee.scenarios.documents import Document, ruleset_of
from starshell.referee.scenarios.loading import faults_in
from starshell.referee.scenarios.schema import schema_for
from starshell.referee.scenarios.writing import notes_on, rewritten, spelt_out
from starshell.server.routes.guards import host_only
from starshell.server.shelf import Shelf, Taken, version_of


class Upload(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=255)]
    content: bytes


class Work(Struct, forbid_unknown_fields=True):
    """A file in the editor: what it says now, and the text that it was opened from."""

    data: Tree
    text: str = ""
    version: str | None = None
    """Of the file on the shelf that it was opened from, or is to replace."""

    @classmethod
    def of(cls, document: Document, version: str | None = None) -> "Work":
        with document.blamed():
            return cls(spelt_out(document.data, ruleset_of(document.data)), document.text, version)

    def written(self, name: str = "The scenario") -> Document:
        check_limits(self.data)
        before = Document.of(self.text.encode(), name)
        return Document.of(rewritten(before.text, self.data, ruleset_of(self.data)).encode(), name)


class Contents(Struct):
    rulesets: dict[str, str]
    scenarios: dict[str, str]
    """Titles by name. One with faults is among them, so that it can be mended."""


class Rulebook(Struct):
    schema: Tree
    printed: Tree
    entries: dict[str, Entry]
    notes: dict[str, str]
    clubs: dict[str, Work]


@get("/schema", sync_to_thread=True)
def whole_schema() -> Tree:
    return schema_for()


@get("/schema/{rules:str}", sync_to_thread=True)
def one_schema(rules: FromPath[str]) -> Tree:
    return schema_for(rules)


@get("/contents", sync_to_thread=True)
def contents(shelf: NamedDependency[Shelf]) -> Contents:
    titles = {name: name for name in shelf.names()}
    for name in titles:
        with suppress(BadInput):
            titles[name] = str(Work.of(shelf.document(name)).data.get("title", name))
    return Contents({name: find_ruleset(name).title for name in ruleset_names()}, titles)


@get("/rulebooks/{rules:str}", sync_to_thread=True)
def rulebook(rules: FromPath[str], shelf: NamedDependency[Shelf]) -> Rulebook:
    ruleset, clubs = find_ruleset(rules), {}
    for name, file in club_files(shelf.folder).items():
        with suppress(BadInput):
            document = Document.at(file, file.name)
            if read_club(document)[0] is ruleset:
                clubs[name] = Work.of(document, version_of(document.text))
    tables = ruleset.tables()
    return Rulebook(schema_for(rules), tables.printed, tables.entries, notes_on(ruleset.package), clubs)


@get("/files/{name:str}", sync_to_thread=True)
def open_file(name: FromPath[str], shelf: NamedDependency[Shelf]) -> Work:
    document = shelf.document(name)
    return Work.of(document, shelf.version(name) and version_of(document.text))


@get("/files/{name:str}/version", sync_to_thread=True)
def file_version(name: FromPath[str], shelf: NamedDependency[Shelf]) -> dict[str, Any]:
    return {"version": shelf.version(name)}


@post("/files/{name:str}", sync_to_thread=True)
def save_file(name: FromPath[str], data: JSONBody[Work], shelf: NamedDependency[Shelf]) -> dict[str, Any]:
    """A club's file is named with its `.club`."""
    name = plain(name)
    document = data.written(f"{name[:80]}.toml")
    try:
        shelf.put(name, document, data.version)
    except Taken as taken:
        raise HTTPException(str(taken), status_code=409) from None
    return {"name": name, "text": document.text, "version": version_of(document.text)}


@post("/uploads", status_code=200, sync_to_thread=True)
def upload(data: JSONBody[Upload]) -> Work:
    """Opens it for the editor, faults and all. Nothing is kept."""
    return Work.of(Document.of(data.content, data.name))


@post("/checks", status_code=200, sync_to_thread=True)
def check(data: JSONBody[Work], shelf: NamedDependency[Shelf]) -> list[Fault]:
    try:
        check_limits(data.data)
    except Faulty as faulty:
        return faulty.faults
    return faults_in(data.data, shelf.folder)


@post("/texts", status_code=200, sync_to_thread=True)
def write_out(data: JSONBody[Work]) -> dict[str, str]:
    return {"text": data.written().text}


@post("/drafts", sync_to_thread=True)
def lend(data: JSONBody[Work], shelf: NamedDependency[Shelf]) -> dict[str, str]:
    return {"name": shelf.lend(data.written())}


# A file shows both sides' forces, so even reading one is for the host alone.
_editor = Router(
    "/editor",
    route_handlers=[contents, rulebook, open_file, file_version, save_file, upload, check, write_out, lend],
    guards=[host_only],
    request_max_body_size=4 * LARGEST_FILE,
)
router = Router("/api", route_handlers=[whole_schema, one_schema, _editor])

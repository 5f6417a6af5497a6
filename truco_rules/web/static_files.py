"""What every table's page needs alike. A browser keeps it, and asks only whether it has changed."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from truco_rules import render

# Ours and not the system's, where a script may be registered as plain text.
_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FOLDERS = (Path(__file__).with_name("static"), Path(render.__file__).parent)


def cacheable(request: Request, response: Response) -> Response:
    headers = {"etag": f'"{sha256(response.body).hexdigest()[:32]}"', "cache-control": "no-cache"}
    if headers["etag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    response.headers.update(headers)
    return response


@cache
def _files() -> dict[str, Path]:
    own, shared = _FOLDERS
    return {path.name: path for path in (*own.iterdir(), *shared.glob("felt.*")) if path.suffix in _TYPES}


def static_file(request: Request, name: str) -> Response:
    if (path := _files().get(name)) is None:
        raise HTTPException(404)
    return cacheable(request, Response(path.read_bytes(), media_type=_TYPES[path.suffix]))

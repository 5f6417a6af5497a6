"""What every table's page needs alike. A browser keeps it, and asks only whether it has changed."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

# Ours and not the system's, where a script may be registered as plain text.
_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"}


def cacheable(request: Request, response: Response) -> Response:
    headers = {"etag": f'"{sha256(response.body).hexdigest()[:32]}"', "cache-control": "no-cache"}
    if headers["etag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    response.headers.update(headers)
    return response


def static_file(request: Request, files: Iterable[Path], name: str, policy: str = "") -> Response:
    """The one of these files that has this name. A page comes with its content security policy."""
    path = next((path for path in files if path.name == name and path.suffix in _TYPES), None)
    if path is None:
        raise HTTPException(404)
    headers = {"content-security-policy": policy} if policy else None
    return cacheable(request, Response(path.read_bytes(), headers=headers, media_type=_TYPES[path.suffix]))

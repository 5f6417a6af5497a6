import textwrap

import pytest


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Writes a file in an empty working folder, and gives its name."""
    monkeypatch.chdir(tmp_path)

    def write(content, name="game.truco"):
        data = content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode()
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
        return name

    return write

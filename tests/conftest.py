import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=25, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def no_solutions(tmp_path_factory):
    """No test reads or writes the user's own cache folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRUCO_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def short(tmp_path, monkeypatch):
    """A solved ruleset, which is short.yaml in the current folder."""
    from small_games import SHORT, stored

    monkeypatch.chdir(tmp_path)
    (tmp_path / "short.yaml").write_text(SHORT)
    return stored(SHORT, tmp_path / "cache", monkeypatch)

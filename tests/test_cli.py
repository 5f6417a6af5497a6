"""The command as a process: exit status, streams, signals and the terminal."""

import json
import os
import signal
import subprocess
import sys

import pytest

from support import ROOT, run

DISPUTE = ROOT / "examples" / "dispute.truco"
CLEAN = "ruleset: put\nplayers: Ana, Beto\nhand\nAna: put; Beto: decline\n"
COMMAND = [sys.executable, "-P", "-c", "from truco_rules.cli.main import main; main()"]
ENVIRONMENT = os.environ | {"LANGUAGE": "en"}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and devices")


def started(*args, **streams):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.Popen([*COMMAND, *map(str, args)], text=True, env=ENVIRONMENT, **pipes)


def test_the_exit_status_is_the_worst_and_a_missing_file_hides_no_other(tmp_path):
    assert run("referee", "-", stdin=CLEAN).exit_code == 0
    assert run("referee", DISPUTE, "-", stdin=CLEAN).exit_code == 1
    result = run("referee", "--json", tmp_path / "lost.truco", DISPUTE, tmp_path)
    assert result.exit_code == 2
    assert [json.loads(line)["status"] for line in result.stdout.splitlines()] == ["unreadable", "foul", "unreadable"]


def test_a_folder_is_read_with_each_ruleset_found_beside_its_record():
    result = run("referee", "--json", ROOT / "examples" / "house-rules")
    assert len({json.loads(line)["ruleset"] for line in result.stdout.splitlines()}) == 23


def test_the_ruleset_option_stands_in_for_the_header():
    assert run("referee", "--ruleset", "put", "-", stdin=CLEAN.partition("\n")[2]).exit_code == 0
    result = run("referee", "--ruleset", "argentina", "-", stdin=CLEAN)
    assert result.exit_code == 2 and '"argentino"' in result.stderr


@pytest.mark.parametrize(
    ("env", "args", "words"),
    [
        ({"LC_ALL": "es_AR.UTF-8"}, [], "Sin faltas"),
        ({"LC_ALL": "", "LANG": "pt_BR.UTF-8"}, [], "Sem "),
        ({"LC_ALL": "de_DE.UTF-8"}, [], "No fouls"),
        ({"LC_ALL": "es_AR.UTF-8"}, ["--lang", "en"], "No fouls"),
    ],
)
def test_the_language_is_the_option_or_else_the_locale(env, args, words):
    assert words in run("referee", *args, "-", stdin=CLEAN, env=env).output


@pytest.mark.parametrize(
    "args", [["referee"], ["referee", "--json"], ["replay"], ["standings"], ["analyze"], ["compare", "-", "put", "put"]]
)
@pytest.mark.parametrize("ending", ["", "\x1b]0;x\x07 what\n", "A\x1b[2Jna: \x9b31m\n"])
def test_escape_sequences_never_reach_the_terminal(args, ending):
    record = (
        CLEAN.replace("Ana", "A\x1b[2Jna").replace("hand", "event: \x1b[5m\nhand {\x1b[31m\u202e\x9b\x07}") + ending
    )
    with started(*args, *["-"] * ("-" not in args)) as process:
        output = "".join(process.communicate(record))
    assert "na" in output and "Traceback" not in output
    assert not set(output) & set("\x1b\x9b\x07\u202e")


@posix_only
def test_a_closed_pipe_ends_quietly(tmp_path):
    (tmp_path / "many.truco").write_text(CLEAN * 3000)
    with started("referee", tmp_path / "many.truco") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 141)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_one_plain_line():
    with open("/dev/full", "w") as full, started("referee", DISPUTE, stdout=full) as process:
        (message,) = process.stderr.read().splitlines()
        assert "No space left" in message and process.wait() == 2


@posix_only
def test_ctrl_c_ends_with_a_word():
    with started("referee", "-") as process:
        process.stdin.write(CLEAN * 2)
        process.stdin.flush()
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read().strip(), process.wait()) == ("Interrupted.", 130)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("truco ref", "referee"), ("truco referee --ruleset urug", "uruguayo"), ("truco rules show pau", "paulista")],
)
def test_shell_completion(typed, offered):
    env = {"_TRUCO_COMPLETE": "bash_complete", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    assert run(env=env).output.split() == [f"plain,{offered}"]


def test_a_plain_ruling_loads_no_heavy_library():
    script = (
        "import sys; from truco_rules.cli.main import truco;"
        f"truco(['referee', {str(DISPUTE)!r}], standalone_mode=False);"
        "print([name for name in ('jsonschema', 'jinja2', 'textual', 'rich', 'starlette') if name in sys.modules])"
    )
    assert subprocess.run([sys.executable, "-P", "-c", script], capture_output=True, text=True).stdout.endswith("[]\n")


def in_shell(script, *args, **env):
    """`script` runs the command as "$@"."""
    command = ["sh", "-c", script, "sh", *COMMAND, *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT | env, stdin=subprocess.DEVNULL)


@posix_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_is_cut_short_is_never_a_success(unbuffered, tmp_path):
    script = 'ulimit -f 1; "$@" > "$OUT"'
    result = in_shell(script, "rules", "schema", OUT=str(tmp_path / "out"), PYTHONUNBUFFERED=unbuffered)
    assert result.returncode == 2 and "cut short" in result.stderr and result.stderr.count("\n") == 1


@posix_only
@pytest.mark.parametrize("args", [["--version"], ["new", "--help"], ["new", "put"], ["referee", DISPUTE]])
def test_closed_output_is_one_plain_line(args):
    result = in_shell('"$@" >&-', *args)
    assert result.returncode == 2 and "output is closed" in result.stderr and result.stderr.count("\n") == 1


@posix_only
@pytest.mark.parametrize(
    ("closing", "args", "status"),
    [("<&-", ["referee", "-"], 2), ("<&-", ["replay", DISPUTE], 0), ("2>&-", ["analyze", DISPUTE], 0)],
)
def test_other_closed_streams_are_no_traceback(closing, args, status):
    result = in_shell(f'"$@" {closing}', *args)
    assert result.returncode == status and "Traceback" not in result.stderr

"""From text to a full verdict, beside python-chess on PGN and PokerKit on PHH.

Ours is every point ruleset in turn, with new names in each match, through `truco referee --json`. An action is
one player's card, call or count. PHH also counts each deal as an action, so beside PokerKit ours are counted too.
"""

import io
import os
import random
import sys
import tempfile
import time
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

from figures import Figure, in_fresh_process, medians

ACTIONS = 100_000


def write_matches(path: Path, actions: int = ACTIONS) -> int:
    """Games between `house` bots, which last about as long as people's. Returns the number of actions."""
    from truco_rules import load_ruleset, write_record
    from truco_rules.bots import make_bot
    from truco_rules.bots.turns import next_action
    from truco_rules.engine.scoreboard import Scoreboard
    from truco_rules.engine.state import Seating
    from truco_rules.play.game import play_game
    from truco_rules.play.recording import record_game
    from truco_rules.ruleset import builtin_names

    dice, written = random.Random(1), 0
    rulesets = [rules for rules in map(load_ruleset, builtin_names()) if not rules.chips]
    with path.open("w", encoding="utf-8") as file:
        while written < actions:
            for rules in rulesets:
                names = tuple(f"Player {dice.randrange(10**9)}" for _ in range(dice.choice(rules.team_tables[:2])))
                opening = Scoreboard.opening(rules, Seating.of(names))
                bots = [make_bot("house", rules, dice) for _ in names]
                hands = play_game(opening, dice, partial(next_action, bots=bots), 1000).finished
                file.write(write_record(record_game(opening, hands)))
                written += sum(len(state.log) for hand in hands for state in hand.states)
    return written


def ours(path: str, actions: int) -> float:
    from truco_rules.cli.main import main

    sys.argv[1:] = ["referee", "--json", path]
    began = time.process_time()
    with open(os.devnull, "w") as sink, redirect_stdout(sink):
        try:
            main()
        except SystemExit as end:
            assert not end.code
    return actions / (time.process_time() - began)


def chess_games() -> tuple[str, int]:
    import chess
    import chess.pgn

    dice, games, moves = random.Random(1), [], 0
    while moves < ACTIONS // 4:
        board = chess.Board()
        while not board.is_game_over() and board.ply() < 80:
            board.push(dice.choice(list(board.legal_moves)))
        games.append(str(chess.pgn.Game.from_board(board)))
        moves += board.ply()
    return "\n\n".join(games), moves


def python_chess(text: str, moves: int) -> float:
    import chess.pgn

    stream, began = io.StringIO(text), time.process_time()
    while game := chess.pgn.read_game(stream):
        board = game.board()
        for move in game.mainline_moves():
            board.push(move)
    return moves / (time.process_time() - began)


def poker_hands() -> tuple[list[str], int]:
    from pokerkit import Automation, HandHistory, NoLimitTexasHoldem

    random.seed(1)
    game = NoLimitTexasHoldem(tuple(Automation), True, 0, (1, 2), 2)
    texts, actions = [], 0
    while actions < ACTIONS // 20:
        state = game(200, 4)
        while state.status:
            if random.random() < 0.2 and state.can_complete_bet_or_raise_to():
                state.complete_bet_or_raise_to()
            elif random.random() < 0.3 and state.checking_or_calling_amount:
                state.fold()
            else:
                state.check_or_call()
        history = HandHistory.from_game_state(game, state)
        texts.append(history.dumps())
        actions += len(history.actions)
    return texts, actions


def pokerkit(texts: list[str], actions: int) -> float:
    from pokerkit import HandHistory

    began = time.process_time()
    for text in texts:
        for _ in HandHistory.loads(text):
            pass
    return actions / (time.process_time() - began)


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "matches.truco")
        actions = write_matches(path)
        deals = sum(line.startswith(("deal ", "turn-up")) for line in path.read_text("utf-8").splitlines())
        speed, chess, poker = medians(
            partial(in_fresh_process, ours, str(path), actions),
            partial(in_fresh_process, python_chess, *chess_games()),
            partial(in_fresh_process, pokerkit, *poker_hands()),
            runs=5,
        )
    with_deals = speed * (actions + deals) / actions
    return [
        Figure(
            f"Text to verdict, {counting}",
            f"{own:,.0f} actions/s; {name} {peer:,.0f}: {own / peer:.2f} times",
            target,
            own >= times * peer,
        )
        for counting, own, name, peer, times, target in (
            ("players' actions", speed, "python-chess", chess, 1, "as fast as python-chess"),
            ("with deals, as in PHH", with_deals, "PokerKit", poker, 5, "5 times PokerKit"),
        )
    ]

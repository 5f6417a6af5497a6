"""`truco play`: one person against bots, line by line."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from itertools import count
from random import Random

from truco_rules.analysis.advice_wording import hint
from truco_rules.analysis.coach import Coach
from truco_rules.analysis.knowledge import Knowledge, unweighable
from truco_rules.bots import bot_problem, make_bot
from truco_rules.bots.simple import BETS
from truco_rules.bots.table_talk import with_bots_talk
from truco_rules.bots.turns import interjection, next_action, person_due
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.state import Seating
from truco_rules.engine.view import seats_seen_by
from truco_rules.messages import Message, catalogue, say
from truco_rules.play.errors import RefusedError
from truco_rules.play.game import LiveGame, play_on
from truco_rules.play.hand import LiveHand
from truco_rules.play.seats import Seat, bot_seats, checked_name, choose_table, record_tags
from truco_rules.play.talk import is_signal, signal_meaning
from truco_rules.play.typed_actions import read_action, read_remark
from truco_rules.render.scene_json import AMOUNT, Json, scene
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.cards import ALPHABETS, FRENCH, SUIT_SYMBOLS
from truco_rules.terminal.screen import Screen
from truco_rules.text import fold, printable, shorten, tidy

SEAT = 0
_COMMENT_LENGTH = 1000


class TerminalGame:
    """`ask` raises `EOFError` when the player has gone."""

    def __init__(
        self,
        rules: Ruleset,
        name: str,
        bot: str,
        size: tuple[int | None, bool],
        seed: int | None,
        screen: Screen,
        show: Callable[[Iterable[str]], None],
        ask: Callable[[str], str],
        honest: bool = False,
    ) -> None:
        players, solo = choose_table([rules], *size)
        if problem := bot_problem(bot, rules, players):
            raise RefusedError("unknown-bot", problem)
        name = checked_name(name, ())
        seats = [Seat(name), *bot_seats(bot, players - 1, [name], players)]
        # The deals have a source of their own, so that a seed gives the same cards however they are played.
        self._dealer = Random(seed)
        self._bots = [make_bot(bot, rules, Random(self._dealer.getrandbits(64))) if s.bot else None for s in seats]
        self._glances = Random(None if seed is None else f"talk {seed}")
        self._tags = record_tags(seats, date.today(), seed)
        self._screen, self._show, self._ask, self._lang = screen, show, ask, screen.lang
        self._chance_passed_up: object = None
        self._remarks_shown = 0
        self.game = LiveGame(
            Scoreboard.opening(rules, Seating.of(tuple(seat.name for seat in seats), solo)), honest=honest
        )

    def record(self, ruleset: str) -> str:
        return self.game.record(ruleset, self._tags, self._lang)

    def _scene(self) -> Json:
        return scene(self.game, SEAT, self._lang)

    def run(self, save: Callable[[], None]) -> None:
        """Until the game is over, or the player is out of it or leaves. `save` is called after each hand."""
        opening, screen = self.game.opening, self._screen
        goal = say("play.to-target", n=opening.target) if opening.target else say("play.for-chips")
        self._show(screen.line(say("play.welcome", title=opening.rules.title, goal=goal)))
        self._show(self._suit_letters())
        if len(opening.seating.names) > len(opening.score) and (
            opening.rules.talk.signals or opening.rules.talk.phrases
        ):
            self._show(screen.line(say("play.may-talk"), "faint"))
        with suppress(EOFError):
            self._play(save)
        self._show(screen.ending(self._scene()))

    def _suit_letters(self) -> list[str]:
        deck = self.game.opening.rules.deck
        if deck.suits != FRENCH:
            return []
        letters = ALPHABETS[self._lang if self._lang in deck.alphabets else deck.alphabets[0]]
        return self._screen.line(say("play.suit-letters", letters=[*letters], suits=[*SUIT_SYMBOLS]), "faint")

    def _play(self, save: Callable[[], None]) -> None:
        screen = self._screen
        shown: Json = {}
        for game in play_on(self.game, self._dealer, self._take_turn):
            just_dealt, self.game = game.number > self.game.number, game
            if just_dealt:
                self._remarks_shown = 0
            before, shown = shown, self._scene()
            self._show(screen.heading(shown) if just_dealt else screen.news(before, shown))
            if (hand := game.in_play) is None:
                self._show(screen.result(shown))
                save()
                if SEAT not in game.scoreboard.seats_from(0):
                    break
            elif hand.state.deal.setup.duel and not hand.state.log:
                self._show(screen.duel(shown))

    def _take_turn(self, game: LiveGame, hand: LiveHand) -> LiveGame:
        game = self._after_talk(game)
        assert game.hand
        hand = game.hand
        if person_due(hand, self._bots) is not None:
            action = interjection(hand, self._bots)
            return game.play(action) if action else self._prompt(on_turn=True)
        # Asked once for each chance to call out of turn, not before every bot's card.
        calls = {action.call for action in hand.legal(SEAT) if action.kind in BETS}
        chance = calls, game.number, len(hand.duels), len(hand.state.tricks), hand.state.bidding
        if calls and chance != self._chance_passed_up:
            if (game := self._prompt(on_turn=False)) is not self.game:
                return game
            self._chance_passed_up = chance
        assert game.hand
        return game.play(next_action(game.hand, self._bots))

    def _after_talk(self, game: LiveGame) -> LiveGame:
        """Lets the bots have their say, and shows what the player has noticed."""
        self.game = with_bots_talk(game, self._bots, self._glances)
        shown = self._scene()
        for remark in shown["talk"][self._remarks_shown :]:
            name = shown["players"][remark["seat"]]["name"]
            self._show(self._screen.line(f"{name}: {self._explained(remark)}", "faint", "  "))
        self._remarks_shown = len(shown["talk"])
        return self.game

    def _explained(self, remark: Json) -> str:
        assert self.game.hand
        if not is_signal(self.game.opening.rules, remark["name"]):
            return str(remark["text"])
        return f"{remark['text']} ({signal_meaning(self.game.hand.state, remark['name']).text(self._lang)})"

    def _talk(self, number: str) -> None:
        remarks = {str(place): remark for place, remark in enumerate(self._scene()["remarks"], 1)}
        if remarks and number not in remarks:
            items = [f"[{place}] {self._explained(remark)}{'*' * remark['true']}" for place, remark in remarks.items()]
            self._show([*self._screen.packed(items, "   "), *self._screen.line(say("play.talk-which"), "faint")])
            return
        name = remarks[number]["name"] if remarks else ""
        self._after_talk(self.game.tell(read_remark(self.game, SEAT, name, self._glances)))

    def _call_words(self) -> set[str]:
        return {phrase for call in self.game.opening.rules.calls.values() for phrase in call.phrases}

    def _numbered(self, shown: Json) -> dict[str, Json]:
        """A number that is itself a call in these rules is skipped."""
        calls = self._call_words()
        offers = [offer for offer in shown["actions"] if len(offer["cards"]) <= 1 or "?" in offer["cards"]]
        return dict(zip((text for text in map(str, count(1)) if text not in calls), offers, strict=False))

    def _prompt(self, on_turn: bool) -> LiveGame:
        """The game after the player's action, or as it was if they stay silent out of turn."""
        screen, shown = self._screen, self._scene()
        numbered = self._numbered(shown)
        waiting = next(player["name"] for player in shown["players"] if player["to_act"])
        aside = [] if on_turn else screen.line(say("play.out-of-turn", name=waiting), "faint")
        options = [*screen.position(shown), *screen.question(shown), *screen.menu(shown, numbered), *aside]
        self._show(options)
        while True:
            typed = self._ask("> ").strip()
            if not typed and not on_turn:
                return self.game
            if self._is_command(typed, "quit"):
                raise EOFError
            if not typed or typed == "?" or self._is_command(typed, "help"):
                self._show([*screen.line(say("play.help"), "faint"), *self._suit_letters(), *options])
                continue
            if self._is_command(typed, "hint"):
                self._show(line for message in self._hint() for line in screen.line(message))
                continue
            words, _, comment = typed.partition("{")
            try:
                if self._is_command(typed.split()[0], "talk"):
                    self._talk(typed.split()[-1])
                    continue
                action = read_action(self.game, SEAT, self._expanded(words.strip(), numbered, shown))
                return self.game.play(action, shorten(printable(tidy(comment.removesuffix("}"))), _COMMENT_LENGTH))
            except RefusedError as error:
                self._show(screen.line(error.message, "bad"))

    def _hint(self) -> list[Message]:
        hand = self.game.in_play
        assert hand
        if problem := unweighable(hand.state.deal.rules):
            return [problem]
        if not seats_seen_by(hand.state, SEAT):
            return [say("coach.blind")]
        return hint(Coach(Knowledge(hand.state, SEAT)), hand.legal(SEAT))

    def _is_command(self, typed: str, name: str) -> bool:
        return any(fold(typed) == catalogue("play", lang)[f"word-{name}"] for lang in ("en", self._lang))

    def _expanded(self, typed: str, numbered: dict[str, Json], shown: Json) -> str:
        """A number from the menu as its words, and a line of a record without the player's name."""
        label, colon, rest = typed.partition(":")
        if colon and fold(label) == fold(shown["players"][SEAT]["name"]):
            return rest.strip()
        number, _, amount = typed.partition(" ")
        offer = numbered.get(number)
        if offer and offer["amounts"]:
            least, most = offer["amounts"]
            amount = amount or self._ask(say("play.how-much", least=least, most=most).text(self._lang) + " ")
            if self._is_command(amount, "quit"):
                raise EOFError
            if amount.strip() and not amount.strip().isdecimal():
                raise RefusedError("illegal", say("table.amount-range", least=least, most=most))
            return str(offer["text"].replace(AMOUNT, amount.strip() or str(least)))
        if offer and not amount:
            return str(offer["text"])
        if typed.isdecimal() and typed not in self._call_words() and not shown["claims"]:
            raise RefusedError("illegal", say("play.no-such-number", number=typed[:12]))
        return typed

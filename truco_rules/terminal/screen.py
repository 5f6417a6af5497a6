"""A scene as lines for the terminal."""

from collections.abc import Iterator, Mapping

from truco_rules.engine.actions import CARD_PLAYS, ActionKind
from truco_rules.layout import Printer, Role
from truco_rules.messages import say
from truco_rules.render.scene_json import AMOUNT, Json
from truco_rules.text import printable


class Screen:
    def __init__(self, seat: int, printer: Printer) -> None:
        self._seat, self.line = seat, printer.paragraph
        self.lang, self._width, self._style = printer

    def _score(self, scene: Json) -> str:
        return ", ".join(f"{side['label']} {side['score']}" for side in scene["sides"])

    def heading(self, scene: Json) -> list[str]:
        mano = next(player["name"] for player in scene["players"] if player["mano"])
        parts = [say("play.hand", number=scene["hand"], mano=mano).text(self.lang), scene["title"], self._score(scene)]
        return ["", *self.line(" · ".join(filter(None, parts)), "title")]

    def duel(self, scene: Json) -> list[str]:
        return self.line(say("play.duel", names=[p["name"] for p in scene["players"] if not p["out"]]), "faint", "  ")

    def news(self, before: Json, after: Json) -> Iterator[str]:
        for entry in after["log"][len(before["log"]) :]:
            role: Role = "plain" if entry["kind"] in CARD_PLAYS else "doubt"
            yield from self.line(f"{after['players'][entry['seat']]['name']}: {entry['text']}", role, "  ")
        done = sum(trick["done"] for trick in before["tricks"])
        for number, trick in enumerate(after["tricks"], 1):
            if trick["done"] and number > done:
                side = None if trick["side"] is None else after["sides"][trick["side"]]["label"]
                yield from self.line(say("play.trick" if side else "play.tied", n=number, side=side), "faint", "  ")
        for award in after["booked"]:
            if award not in before["booked"]:
                yield from self.line(f"{award['side']} {award['points']:+} {award['bet']}", "faint", "  ")

    def result(self, scene: Json) -> Iterator[str]:
        ours = scene["sides"][scene["players"][self._seat]["side"]]["label"]
        for foul in scene["result"]["fouls"]:
            yield from self.line(foul, "bad", "  ")
        for award in scene["result"]["awards"]:
            role: Role = "good" if award["side"] == ours else "bad"
            yield from self.line(f"{award['side']} {award['points']:+} {award['bet']}: {award['reason']}", role, "  ")
        for note in scene["result"]["notes"]:
            yield from self.line(note, "faint", "  ")

    def ending(self, scene: Json) -> list[str]:
        winner = None if scene["winner"] is None else scene["sides"][scene["winner"]]["label"]
        news = say("play.won" if winner else "play.left", side=winner, score=self._score(scene))
        return ["", *self.line(news, "title")]

    def position(self, scene: Json) -> Iterator[str]:
        def cards(names: list[str]) -> str:
            return " ".join(name + "*" * (name in scene["trumps"]) for name in names)

        facts = [say("play.turn-up", cards=cards(scene["turn_up"]))] if scene["turn_up"] else []
        for seat, player in enumerate(scene["players"]):
            if seat != self._seat and set(player["cards"]) - {"?"}:
                facts.append(say("play.partner-holds", name=player["name"], cards=cards(player["cards"])))
        own = scene["players"][self._seat]["cards"]
        if set(own) & set(scene["trumps"]):
            facts.append(say("play.trump-mark"))
        held = self._style(printable(say("play.you-hold", cards=cards(own) or "-").text(self.lang)), "title")
        yield held
        items = [*(fact.text(self.lang) for fact in facts), *scene["counts"], *scene["stakes"]]
        yield from (self._style(line, "faint") for line in self.packed(items, " · "))

    def question(self, scene: Json) -> list[str]:
        return self.line(scene["pending"], "doubt") if scene["pending"] else []

    def menu(self, scene: Json, numbered: Mapping[str, Json]) -> Iterator[str]:
        items = [f"[{number}] {self._offer(offer)}" for number, offer in numbered.items()]
        for kind in CARD_PLAYS:
            offers = [offer for offer in scene["actions"] if offer["kind"] == kind]
            if offers and offers[0] not in numbered.values():
                key = "play.any-hidden" if kind == ActionKind.HIDE else "play.any-cards"
                items.insert(0, say(key, n=scene["cards_per_play"], example=offers[0]["text"]).text(self.lang))
        yield from self.packed(items, "   ")
        if scene["claims"]:
            yield from self.line(say("play.may-lie", example=scene["claims"][-1]["text"]), "faint")

    def packed(self, items: list[str], gap: str) -> Iterator[str]:
        """Several to a line, and none split."""
        line = ""
        for item in map(printable, items):
            if line and len(line) + len(item) + len(gap) > self._width:
                yield line
                line = ""
            line += gap * bool(line) + item
        yield line

    def _offer(self, offer: Json) -> str:
        text: str = offer["text"]
        if offer["amounts"]:
            return text.replace(AMOUNT, "{}…{}".format(*offer["amounts"]))
        gloss = offer["label"].removeprefix(text).strip()
        return f"{text} ({gloss})" if gloss and offer["kind"] not in (ActionKind.HIDE, ActionKind.CLAIM) else text

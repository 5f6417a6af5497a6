"""What a player looks up in mid-hand: the ranking, what each call means, and what each signal shows."""

from truco_rules.messages import say
from truco_rules.render.rule_sheet.bets import bet_section
from truco_rules.render.rule_sheet.parts import Section, overlaps
from truco_rules.render.rule_sheet.tricks import trick_rules
from truco_rules.render.scene_json import Json
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.cards import Cards
from truco_rules.ruleset.model import Call


def guide(rules: Ruleset, lang: str) -> Json:
    deck = rules.deck

    def names(cards: Cards) -> list[str]:
        return deck.spell(cards).split()

    turn_ups = [(card,) for card in deck.cards] if deck.trumps else [()]
    sections = [(bet, bet_section(rules, bet, lang)) for bet in rules.bets if bet.calls or rules.chips]
    return {
        "ranking": list(map(names, deck.levels)),
        "trumps": {deck.spell(turned): names(deck.table(turned).trumps) for turned in turn_ups},
        "play": [rule.text.text(lang) for rule in trick_rules(rules) if rules.tricks.by_suit],
        "bets": [
            {
                "title": section.title.text(lang),
                "about": section.rules[0].text.text(lang),
                "calls": [
                    {"call": call.spoken(), "meaning": _meaning(section, call, lang)}
                    for call in bet.calls
                    if call.role != "blind"
                ],
            }
            for bet, section in sections
        ],
        "signals": {name: {"cards": names(s.cards), "trumps": s.trumps} for name, s in rules.talk.signals.items()},
    }


def _meaning(section: Section, call: Call, lang: str) -> str:
    rule = next((rule for rule in section.rules if overlaps(rule.keys[0], call.key)), None)
    if rule is None or not rule.cells:
        return rule.text.text(lang) if rule else ""
    *_, accepted, declined = rule.cells
    return say("table.call-meaning", accepted=accepted, declined=declined).text(lang)

"""Between words and the engine's actions, in both directions."""

from truco_rules.engine import pots
from truco_rules.engine.actions import Action, ActionKind
from truco_rules.engine.claims import claims_in
from truco_rules.engine.state import MAIN, State
from truco_rules.messages import Message, by_language
from truco_rules.notation.card_words import NeedsTurnUpError
from truco_rules.ruleset.cards import FRENCH, UNKNOWN, Cards, rank_name
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.counts.poker import PokerCount
from truco_rules.ruleset.counts.poker_hands import CATEGORIES, TWO_PAIR, deck_rank
from truco_rules.ruleset.model import Ruleset
from truco_rules.ruleset.words import keyword, plain, spellings, words

_DEPEND_ON_STATE = frozenset(
    (ActionKind.FOLD, ActionKind.RAISE_BY, ActionKind.ALL_IN, ActionKind.SAME, ActionKind.REFINE)
)


def with_trumps(cards: Cards, trumps: Cards) -> Cards:
    """Turn nicknames of trumps into cards. Raises `PhraseError` if the turn-up is not known."""
    if min(cards, default=0) >= 0:
        return cards
    if any(-card > len(trumps) for card in cards):
        raise NeedsTurnUpError
    return tuple(trumps[-card - 1] if card < 0 else card for card in cards)


def resolve(action: Action, state: State) -> Action:
    """The engine's action for one whose meaning depends on the state of the hand."""
    seat, kind = action.seat, action.kind
    if kind not in _DEPEND_ON_STATE:
        return action
    if kind == ActionKind.FOLD:
        return Action(seat, _fold_means(state, seat))
    if kind in (ActionKind.SAME, ActionKind.REFINE):
        return Action(seat, ActionKind.CLAIM, claim=_claim(action, state))
    index = pots.pot_in_play(state)
    to_match = max(state.bidding.wagers[index].pot.paid)
    if kind == ActionKind.RAISE_BY:
        return Action(seat, ActionKind.RAISE, amount=to_match + action.amount)
    everything = pots.raise_range(state, state.side(seat), index)[1]
    is_call = everything <= to_match and state.bidding.pending
    return Action(seat, ActionKind.ACCEPT) if is_call else Action(seat, ActionKind.RAISE, amount=everything)


def resolve_live(action: Action, state: State) -> Action:
    """The same for words said in a live hand, which may name its trumps. Raises `PhraseError`."""
    return resolve(action._replace(cards=with_trumps(action.cards, state.deal.table.trumps)), state)


def _fold_means(state: State, seat: int) -> ActionKind:
    pending, side = state.bidding.pending, state.side(seat)
    if not pending or side not in state.bidding.wagers[pending[-1]].owing:
        return ActionKind.LEAVE
    # Giving up the hand need not wait for one's turn to answer.
    return ActionKind.LEAVE if pending[-1] == MAIN and side != state.answering() else ActionKind.DECLINE


def _claim(action: Action, state: State) -> Value:
    seat, claims = action.seat, claims_in(state, state.bidding.showdown)
    theirs = max((claim.value for claim in claims if claim.seat != seat), default=())
    if action.kind == ActionKind.SAME:
        return theirs if theirs[: len(action.claim)] == action.claim else action.claim
    base = max((claim.value for claim in claims if claim.seat == seat), default=()) or theirs or (TWO_PAIR,)
    if action.amount > len(base) and theirs[: len(base)] == base:
        base = theirs
    return (*base[: action.amount or None], *action.claim)


def standard_words(action: Action, rules: Ruleset, lang: str = "") -> str:
    """The standard words for it: those of a language, or else the ruleset's own."""
    kind, cards = action.kind, action.cards
    if kind in (ActionKind.PLAY, ActionKind.HIDE, ActionKind.SHOW):
        unknown = keyword("actions", "unknown", lang)
        verb = "" if kind == ActionKind.PLAY else keyword("verbs", "hide" if kind == ActionKind.HIDE else "shows", lang)
        if cards == (UNKNOWN,) * rules.tricks.cards_per_play and kind != ActionKind.SHOW:
            return verb or unknown
        return " ".join([verb, *(unknown if card == UNKNOWN else rules.deck.spell((card,)) for card in cards)]).lstrip()
    if kind == ActionKind.CALL:
        call = rules.calls[action.call]
        # Without the "and", it could be an answer that names the call.
        accept, joining = ("quero ", "e ") if lang == "pt" else ("quiero ", "y ")
        accepting = accept + joining * (call.opens or call.name in call.after)
        return (accepting if action.accepting else "") + call.spoken(action.amount)
    if kind == ActionKind.CHALLENGE:
        return f"{'peço' if lang == 'pt' else 'pido'} {rules.calls[action.call].spoken()}"
    if kind in (ActionKind.RAISE, ActionKind.RAISE_BY):
        return f"{keyword('raises', 'to' if kind == ActionKind.RAISE else 'by', lang)} {action.amount}"
    if kind in (ActionKind.CLAIM, ActionKind.SAME, ActionKind.REFINE):
        return _spell_claim(action, rules)
    if kind == ActionKind.LEAVE_ALONE:
        return rules.leaving.alone_say[0]
    own = rules.say.get(kind)
    in_language = own and (not lang or plain(own) in map(plain, spellings("actions", kind, lang)))
    word = own if own and in_language else keyword("actions", kind, lang)
    return f"{word} {'o' if lang == 'pt' else 'el'} {rules.calls[action.call].spoken()}" if action.call else word


def _spell_claim(action: Action, rules: Ruleset) -> str:
    if not any(isinstance(bet.count, PokerCount) for bet in rules.bets):
        names = {v: name for b in rules.bets if isinstance(b.count, PointCount) for v, name in b.count.names.items()}
        return names.get(action.claim) or (str(action.claim[0]) if action.claim else "N")
    if not action.claim:
        return "declares …"
    ranks = [rank_name(deck_rank(rank), FRENCH) for rank in action.claim[action.kind != ActionKind.REFINE :]]
    if action.kind == ActionKind.REFINE:
        return " ".join([("kicker", "high pair", "low pair")[action.amount], *ranks])
    hand = " ".join([CATEGORIES[action.claim[0]].replace("-", " "), *ranks])
    return f"{hand} is mine" if action.kind == ActionKind.SAME else f"declares {hand}"


def spell_action(action: Action, state: State, lang: str = "") -> str:
    """Words that mean this action in this state. One with a range of amounts is spelled at the least."""
    spelled = standard_words(action, state.deal.rules, lang)
    folds = (
        action.kind in (ActionKind.LEAVE, ActionKind.DECLINE)
        and words("actions").get(plain(spelled)) == ActionKind.FOLD
    )
    if folds and _fold_means(state, action.seat) != action.kind:
        return keyword("actions", action.kind, lang)
    return spelled


def in_words(action: Action, state: State) -> Message:
    """In the reader's language, but for English, where the table's own words are kept."""
    return by_language(lambda lang: spell_action(action, state, "" if lang == "en" else lang))

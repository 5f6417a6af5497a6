"""A Hypothesis strategy for whole rulesets that extend nothing and mix every mechanism."""

from hypothesis import strategies as st

from truco_rules.ruleset.schema import resolved, ruleset_schema
from truco_rules.ruleset.words import words

SCHEMA = ruleset_schema()
SETTINGS, DEFINITIONS = SCHEMA["properties"], SCHEMA["$defs"]
RANKS = {"spanish": [*range(1, 13)], "french": ["A", *range(2, 11), "J", "Q", "K"]}
SUITS = {"spanish": "eboc", "french": "♠♣♦♥"}

# Words that a designer may well choose, and that lie close to the notation's own.
CALL_WORDS = [
    "6",
    "vale 6",
    "quiero más",
    "rey",
    "siete de oro",
    "plays on",
    "hide it",
    "tengo todo",
    "raise",
    "pair",
    "hand",
]

NOT_FOR_CHIPS = ("card_accepts", "raise_accepts", "interrupted_call", "raise_later", "lifts_raises", "needless_raise")

points = st.integers(1, 4)
plain_amounts = st.one_of(points, st.sampled_from(["leader-lacks", "half-lacks", "gap", "game"]))
amounts = st.one_of(
    st.integers(0, 4),
    plain_amounts,
    st.dictionaries(
        st.sampled_from(["sum", "min", "max"]), st.lists(plain_amounts, min_size=1, max_size=2), min_size=1
    ),
    st.fixed_dictionaries({"first_half": plain_amounts, "second_half": plain_amounts}),
    st.fixed_dictionaries({"each_own": points}, optional={"each_rival": points}),
)
chip_amounts = st.one_of(st.integers(0, 30), st.fixed_dictionaries({"percent_of_stack": st.integers(0, 100)}))


def some(**settings):
    return st.fixed_dictionaries({}, optional=settings)


def switches(node, *without):
    """Any of a section's settings that are a choice among fixed values. New ones in the schema are picked up."""
    settings = {key: part for key, part in resolved(node)["properties"].items() if key not in without}
    return some(
        **{key: st.sampled_from(part["enum"]) for key, part in settings.items() if "enum" in part},
        **{key: st.booleans() for key, part in settings.items() if part.get("type") == "boolean"},
    )


def subsets(values, min_size=0, max_size=None):
    values = list(values)
    return (
        st.lists(st.sampled_from(values), unique=True, min_size=min_size, max_size=max_size) if values else st.just([])
    )


@st.composite
def cards(draw, needed):
    suits = draw(st.sampled_from(list(RANKS)))
    ranks = draw(subsets(RANKS[suits], min_size=needed // 4 + 1))
    singles = draw(subsets([f"{rank}{suit}" for rank in ranks for suit in SUITS[suits]], max_size=4))
    removed = singles[: draw(st.integers(0, 1))]
    order, ranking = draw(st.permutations([*ranks, *singles[len(removed) :]])), []
    for entry in order:
        if ranking and draw(st.integers(0, 5)) == 5:
            ranking[-1].append(entry)
        else:
            ranking.append([entry])
    return {"deck": {"suits": suits, "ranks": ranks, "remove": removed}, "ranking": ranking}


@st.composite
def trumps(draw, deck):
    if draw(st.booleans()):
        section = {"kind": "next-rank", "suits": (listed := draw(subsets(SUITS[deck["suits"]], 1)))}
    else:
        section = {"kind": "turned-suit", "ranks": (listed := draw(subsets(deck["ranks"], 1, 5)))}
        if spare := [rank for rank in deck["ranks"] if rank not in listed]:
            section |= draw(some(stand_in=st.sampled_from(spare)))
    return section | draw(some(count_values=st.lists(st.integers(0, 10), min_size=len(listed), max_size=len(listed))))


@st.composite
def ladder(draw, bet, least, base):
    names = [f"{bet}-{step}" for step in ("low", "mid", "high")[: draw(st.integers(least, 3))]]
    calls = {}
    for number, name in enumerate(names):
        prices = [{"adds": draw(amounts)}, {"worth": base + 5 * number + 4}, {"worth": "leader-lacks"}]
        call = draw(st.sampled_from([*prices, {"free": {"max": draw(points), "times": draw(points)}}]))
        call["after"] = sorted(
            {*names[max(0, number - 1) : number], *([] if "worth" in call else draw(subsets(names)))}
        )
        call["opens"] = not number or draw(st.booleans())
        calls[name] = call | draw(some(declined=amounts, raise_declined=amounts, plus=amounts, times=points))
    return calls


@st.composite
def bets(draw, ruleset, chips):
    deck, deal = ruleset["deck"], ruleset["deal"]
    names = ["main", *("north", "south")[: draw(st.integers(0, 2))]]
    poker = deck["suits"] == "french" and deal["cards"] + deal["turn_up"] >= 5 and draw(st.booleans())
    fixed = NOT_FOR_CHIPS if chips else ()
    sections = {}
    for name in names:
        others = [other for other in names if other != name]
        bet = sections[name] = draw(switches(DEFINITIONS["bet"], "decided_by", *fixed))
        bet["closed_by"] = {other: draw(st.sampled_from(["called", "accepted"])) for other in draw(subsets(others))}
        bet |= draw(some(opening_declined=chip_amounts if chips else amounts, max_calls=st.integers(3, 6)))
        if name == "main":
            bet |= {"decided_by": "tricks", "base": draw(st.sampled_from([1, 1, 2, 3, 0]))}
            bet["calls"] = {} if chips else draw(ladder(name, 0, bet["base"]))
            continue
        count = {"kind": "poker", "with_turn_up": True}
        if not poker:
            count = draw(switches(DEFINITIONS["count"], "kind", "otherwise"))
            count |= {"kind": draw(st.sampled_from(["same-suit", "same-rank", "any-cards"]))}
            count |= {"cards": draw(st.integers(1, min(3, deal["cards"]))), "bonus": draw(st.integers(0, 20))}
            count["values"] = draw(st.dictionaries(st.sampled_from(deck["ranks"]), st.integers(0, 15), max_size=3))
        bet |= {"decided_by": "count", "count": count, "interrupts": draw(subsets(others))}
        bet["showdown"] = draw(switches(DEFINITIONS["bet"]["properties"]["showdown"]))
        announced = not (chips or poker) and draw(st.booleans())
        bet["calls"] = {name: {"free": {}}} if chips else draw(ladder(name, 0 if announced else 1, 0))
        if announced:
            count["otherwise"] = "nothing"
            lists = {key: subsets(values) for key, values in _announce_lists().items()}
            bet["announce"] = {"each": draw(points)} | draw(some(contested=amounts, compulsory=st.booleans(), **lists))
            bet["cancels"] = draw(subsets(others[1:]))
            roles = ["announce", *draw(subsets(["match", "concede"]))]
            bet["calls"] |= {f"{name}-{role}": {"role": role} for role in roles}
    last_steps = [(bet, name) for bet in sections.values() for name in bet["calls"] if name.endswith("-high")]
    for (bet, name), word in zip(last_steps, draw(subsets(CALL_WORDS, max_size=1)), strict=False):
        # A number in a call's words could not be told from its free amount.
        if not (word[-1].isdigit() and "free" in bet["calls"][name]):
            _rename(bet["calls"], name, word.replace(" ", "-"))
    return sections


def _rename(calls, old, new):
    calls[new] = calls.pop(old)
    for call in calls.values():
        call["after"] = [new if name == old else name for name in call.get("after", ())]


def _announce_lists():
    settings = DEFINITIONS["bet"]["properties"]["announce"]["properties"]
    return {key: part["items"]["enum"] for key, part in settings.items() if part.get("type") == "array"}


@st.composite
def remedy(draw, node, chips, may_warn=True):
    unfit = ["deduct", "hand-over-all"] * chips + ["warn"] * (not may_warn)
    kind = draw(st.sampled_from([k for k in resolved(node)["properties"]["remedy"]["enum"] if k not in unfit]))
    section = draw(switches(node, "remedy")) | {"remedy": kind, "points": draw(chip_amounts if chips else amounts)}
    return section | ({"then": draw(remedy(node, chips, may_warn=False))} if kind == "warn" else {})


@st.composite
def near_the_end(draw, players):
    hands = {}
    for sides in draw(subsets(["one", "both"])):
        hand = draw(switches(SETTINGS["special_hands"]["additionalProperties"]))
        choice = {"give_up_for": points} if sides == "one" else {}
        hands[f"last-{sides}"] = hand | {"sides": sides} | draw(some(within=points, play_for=points, **choice))
    section = {"special_hands": hands}
    if players > 2 and draw(st.booleans()):
        section["duels"] = {
            "players": players,
            "from": draw(st.integers(0, 3)),
            "to": draw(st.sampled_from(["half", 9])),
        }
    return section


def _words_for(kind):
    meanings = (kind, "fold") if kind in ("decline", "leave") else (kind,)
    return st.sampled_from([word for word, meaning in words("actions").items() if meaning in meanings])


@st.composite
def tricks(draw, ruleset, per_play, chips):
    suits_fit = per_play == 1 and max(ruleset["table"]["solo"], default=0) <= 2
    unfit = ["after_tie"] * (per_play > 1) + ["won_by"] * (not suits_fit) + ["tie_after_call"] * chips
    section = draw(switches(SETTINGS["tricks"], *unfit))
    if chips:
        section = {key: value for key, value in section.items() if value not in ("carry-over", "stacked")}
    if suits_fit and section.get("after_tie", "any-card") == "any-card":
        section |= draw(some(must=subsets(["follow-suit", "head", *["trump"] * ("trumps" in ruleset)])))
    if per_play == 1 and not chips:
        card_points = st.dictionaries(st.sampled_from(ruleset["deck"]["ranks"]), points, min_size=1, max_size=3)
        ways = [
            st.just({"to": "last-trick"}),
            st.fixed_dictionaries({"each_over": st.integers(0, ruleset["deal"]["cards"] - 1)}),
            st.fixed_dictionaries({"card_points": card_points}, optional={"last_trick": points}),
        ]
        section |= draw(some(pays=st.one_of(ways)))
    return section | {"cards_per_play": per_play, "face_down_from": draw(st.integers(0, 2))}


@st.composite
def rulesets(draw):
    chips = draw(st.integers(0, 3)) == 3
    players = draw(st.sampled_from([2, 4, 6, 8]))
    solo = draw(subsets(range(2, players + 1), max_size=1)) if chips else []
    per_play = draw(st.sampled_from([1, 1, 2, 3]))
    hand_size = per_play * draw(st.integers(1, max(1, min(6, 40 // players) // per_play)))
    turn_up = draw(st.integers(0, 2))
    ruleset = {"table": {"players": [players], "solo": solo}, "deal": {"cards": hand_size, "turn_up": turn_up}}
    ruleset |= draw(cards(players * hand_size + turn_up))
    if turn_up and draw(st.booleans()):
        ruleset["trumps"] = draw(trumps(ruleset["deck"]))
    ruleset["tricks"] = draw(tricks(ruleset, per_play, chips))
    ruleset["bets"] = draw(bets(ruleset, chips))
    ruleset["leaving"] = draw(switches(SETTINGS["leaving"], *["allowed"] * chips))
    ruleset["leaving"] |= draw(some(alone_say=st.just(["out alone"])))
    ruleset["say"] = draw(some(**{kind: _words_for(kind) for kind in SETTINGS["say"]["properties"]}))
    fouls = SETTINGS["fouls"]["properties"]
    ruleset["fouls"] = {code: draw(remedy(fouls[code], chips)) for code in draw(subsets(fouls, max_size=2))}
    if chips:
        stakes = {"stack": draw(st.integers(5, 40)), "ante": draw(st.integers(2, 8))} | draw(some(min_raise=points))
        return ruleset | {"match": {"chips": stakes | draw(switches(SETTINGS["match"]["properties"]["chips"]))}}
    ruleset["leaving"] |= draw(some(early_pays=points))
    return ruleset | draw(near_the_end(players)) | {"match": {"target": draw(st.integers(1, 20))}}

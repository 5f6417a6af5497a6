// Draws one scene: the seats round the table, their cards, the tricks and the stakes. felt.css styles it.
// It imports nothing and knows no rules, so that a self-contained page can hold it too.

// Children that are strings become text nodes, so a name is never markup.
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export const classes = (...names) => names.filter(Boolean).join(" ");

// `svg` is our own drawing of the card, never a player's text. `trump` is the word for one, if it is one.
export function picture(svg, trump, faceDown) {
  const holder = el("span", { class: classes("picture", trump && "trump", faceDown && "face-down") });
  holder.innerHTML = svg;
  if (trump) holder.append(el("span", { class: "star", role: "img", "aria-label": trump, title: trump }, "★"));
  return holder;
}

const TRICKS_LISTED = 3;
const isCardPlay = (entry) => entry.kind === "play" || entry.kind === "hide";

// Play passes to the right: up that side, over the top and down the left.
function placesFrom(seat, count) {
  const others = Array.from({ length: count - 1 }, (_, step) => (seat + step + 1) % count);
  const aSide = Math.floor(others.length / 2);
  return {
    south: [seat],
    east: others.slice(0, aSide).reverse(),
    north: others.slice(aSide, others.length - aSide),
    west: others.slice(others.length - aSide),
  };
}

export class Felt {
  #drawn = new Set();
  #drawing;
  #scene;
  #options;
  #recalled = null;

  // `pictures` has the SVG of each card by name, and `word(key, values)` gives an entry of the table_page messages.
  constructor(pictures, word) {
    Object.assign(this, { pictures, word, node: el("div", { class: "felt" }) });
  }

  // `scene` is the `game` of docs/table.md; only its `players`, `sides` and `tricks` are required. Of the options, `seat`
  // sits nearest, `ownCards: false` leaves its cards to the caller, `tags(seat)` adds words to a name and `hints(seat)` nodes.
  draw(scene, options = {}) {
    if (JSON.stringify(scene.tricks) !== JSON.stringify(this.#scene?.tricks)) this.#recalled = null;
    this.#scene = { turn_up: [], trumps: [], stakes: [], log: [], talk: [], booked: [], ...scene };
    this.#options = { seat: 0, ownCards: true, tags: () => [], hints: () => [], ...options };
    this.#redraw();
  }

  #redraw() {
    const { players, turn_up: turnUp, stakes, title } = this.#scene;
    const places = placesFrom(this.#options.seat, players.length);
    const side = (name) => el("div", { class: `edge ${name}` }, places[name].map((seat) => this.#seat(seat)));
    const focused = this.node.contains(document.activeElement) && document.activeElement.id;
    this.#drawing = new Set();
    this.node.dataset.aSide = places.east.length;
    this.node.replaceChildren(
      el("div", { class: "cloth" },
        el("figure", { class: "turn-up" },
          turnUp.length > 0 && [this.#fan(turnUp), el("figcaption", {}, this.#scene.turn_up_term ?? this.word("turn-up"))]),
        el("ul", { class: "stakes" }, [title, ...stakes].filter(Boolean).map((stake) =>
          el("li", { class: classes(stake === title && "special", this.#fresh(stake)) }, stake))),
        ["south", "east", "north", "west"].map(side),
        this.#earlierTricks(),
        this.#booked()),
      this.#ribbon());
    this.#drawn = this.#drawing;
    if (focused) document.getElementById(focused)?.focus();
  }

  // The class that sets a thing in motion, the first time that it is drawn.
  #fresh(...facts) {
    const key = JSON.stringify([this.#scene.hand, ...facts]);
    this.#drawing.add(key);
    return !this.#drawn.has(key) && "fresh";
  }

  #team(side) {
    return side === null ? "tied" : side === this.#scene.players[this.#options.seat].side ? "ours" : "theirs";
  }

  #fan(names, faceDown = false) {
    const trump = (name) => this.#scene.trumps.includes(name) && this.word("trump");
    return el("div", { class: "fan" }, names.map((name) => picture(this.pictures[name], trump(name), faceDown && name !== "?")));
  }

  // The number of the trick whose cards lie on the table, or -1.
  #inSight() {
    return this.#recalled ?? (this.#scene.swept ? -1 : this.#scene.tricks.length - 1);
  }

  #seat(seat) {
    const { players, sides } = this.#scene;
    const player = players[seat];
    const tags = [player.out && this.word("out"), ...this.#options.tags(seat)].filter(Boolean);
    const look = classes("seat", this.#team(player.side), player.to_act && "to-act", player.out && "gone");
    return el("div", { class: look, "data-seat": seat },
      el("div", { class: "who" },
        (this.#options.ownCards || seat !== this.#options.seat) && this.#held(player.cards, this.#options.hints(seat)),
        el("div", { class: "plate" },
          el("bdi", {}, player.name),
          sides.length > 2 && el("strong", {}, sides[player.side].score),
          player.mano && el("span", { class: "mano" }, this.word("mano"))),
        tags.length > 0 && el("span", { class: "tags" }, tags.join(" · ")),
        this.#bubbles(seat)),
      this.#played(seat));
  }

  #held(cards, hints) {
    if (hints.length && cards.includes("?")) return el("div", { class: "held hinted" }, hints);
    const known = cards.filter((name) => name !== "?").length;
    const many = cards.length - known > 6;
    if (!known || (known === 1 && cards.length > 4)) {
      return el("div", { class: "held backs" }, this.#fan(many ? cards.slice(0, 3) : cards), many && el("span", {}, cards.length));
    }
    const inRow = Math.ceil(cards.length / Math.ceil(cards.length / 4));
    const rows = cards.flatMap((_, place) => (place % inRow ? [] : [cards.slice(place, place + inRow)]));
    return el("div", { class: "held open" }, rows.map((row) => this.#fan(row)));
  }

  // What the player has said since the last card, and their last word or signal to a partner.
  #bubbles(seat) {
    const { log, talk } = this.#scene;
    const since = log.findLastIndex(isCardPlay) + 1;
    const said = log.slice(since).findLast((entry) => entry.seat === seat);
    const remark = talk.findLast((entry) => entry.seat === seat);
    const bubble = (entry, place) =>
      el("span", { class: classes("bubble", entry.kind, this.#fresh(seat, entry.kind, place)) }, entry.text);
    // A remark outlasts the card that follows it, or nobody would have time to read it.
    const lately = remark && log.slice(remark.after).filter(isCardPlay).length < 2 && log.indexOf(said) < remark.after;
    return el("div", { class: "says" }, lately ? bubble(remark, talk.indexOf(remark)) : said && bubble(said, log.indexOf(said)));
  }

  // One on one there is room to leave the earlier cards beside the latest, as players do.
  #played(seat) {
    const { tricks, players } = this.#scene;
    const latest = this.#inSight();
    const first = players.length === 2 ? Math.max(0, latest - TRICKS_LISTED + 1) : latest;
    return el("div", { class: "played" }, tricks.map((trick, index) => {
      if (index < first || index > latest) return null;
      const play = trick.plays.find((made) => made.seat === seat);
      const result = trick.done && (trick.best.includes(seat) ? (trick.side === null ? "level" : "best") : "beaten");
      const look = play ? [result, this.#fresh("play", index, seat)] : ["empty"];
      return el("div", { class: classes("play", index < latest && "earlier", ...look) },
        this.#fan(play?.cards ?? trick.plays[0].cards.map(() => "?"), play?.face_down));
    }));
  }

  #taker({ side, best }) {
    const { players, sides } = this.#scene;
    if (side === null) return this.word("tied");
    return best.map((seat) => players[seat]).find((player) => player.side === side)?.name ?? sides[side].label;
  }

  // Each shows its best card, and puts the whole trick back on the table while it is pressed in.
  #earlierTricks() {
    const done = this.#scene.tricks.filter((trick) => trick.done);
    // In a long hand only the last may be looked at again.
    const first = this.#scene.trick_count > TRICKS_LISTED ? done.length - 1 : 0;
    const recall = (index) => () => {
      this.#recalled = this.#recalled === index ? null : index;
      this.#redraw();
    };
    return el("div", { class: "tricks" }, done.map((trick, index) => {
      if (index < first) return null;
      const [team, best] = [this.#team(trick.side), trick.plays.find((play) => trick.best.includes(play.seat))];
      const label = `${this.word("trick", { n: index + 1 })}: ${this.#taker(trick)}`;
      return el("button", {
        id: `trick-${index}`, class: classes("trick", team, this.#fresh("trick", index)), title: label, "aria-label": label,
        "aria-pressed": String(this.#recalled === index), onclick: recall(index),
      }, this.#fan([best?.cards[0] ?? "?"]), el("span", { class: "mark" }, { ours: "✓", theirs: "✕", tied: "=" }[team]));
    }));
  }

  #booked() {
    const { booked, tricks, sides, trick_count: count, card_points: points } = this.#scene;
    const taken = (side) => points?.length
      ? this.word("points-taken", { n: points[side] })
      : this.word("tricks-taken", { n: tricks.filter((trick) => trick.side === side).length });
    return el("ul", { class: "booked" },
      count > TRICKS_LISTED && sides.map((_, side) => el("li", { class: this.#team(side) }, taken(side))),
      booked.slice(-2).map(({ side, points, bet }) => el("li", {}, el("bdi", {}, side), el("strong", {}, `${points < 0 ? "" : "+"}${points} ${bet}`))));
  }

  #ribbon() {
    const { pending, tricks, swept, players } = this.#scene;
    const index = this.#inSight();
    const ribbon = (look, text) => el("p", { class: classes("ribbon", look, this.#fresh(text)) }, el("span", {}, text));
    if (pending && this.#recalled === null) return ribbon("pending", pending);
    if (tricks[index]?.done) {
      return ribbon(this.#team(tricks[index].side), `${this.word("trick", { n: index + 1 })}: ${this.#taker(tricks[index])}`);
    }
    const [first, second] = players.filter((player) => !player.out).map((player) => player.name);
    return swept ? ribbon("tied", this.word("duel", { first, second })) : el("p", { class: "ribbon" });
  }
}

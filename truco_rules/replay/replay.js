// Steps through positions that are already worked out and worded. Text only ever goes in as text.
// It follows felt.js in one module, and uses its `el`, `classes` and `Felt`.
const byId = (id) => document.getElementById(id);
const { hands, start, seat, labels, trickCount, parts, words } = JSON.parse(byId("data").textContent);
const secret = seat !== null;
const pictures = Object.fromEntries([...document.querySelectorAll("template")].map((card) => [card.dataset.name, card.innerHTML]));
const felt = new Felt(pictures, (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]));
const order = []; // every step, in the order of the record
let here, asking = null, asked = 0, same = 0, mistakes = 0;

// An address is the hand and the step; in a variation, then its number and the step of that.
function link(line, hand, replaces, prefix) {
  line.steps.forEach((step, index) => {
    order.push(Object.assign(step, { line, index, hand, address: `${prefix}.${index}` }));
    step.variations.forEach((variation, number) => link(variation, hand, step, `${step.address}.${number + 1}`));
  });
  line.replaces = replaces;
}

const make = (tag, look, ...children) => el(tag, { class: look || null }, children);
const button = (onclick, ...children) => el("button", { onclick }, children);

function fill(id, children) {
  byId(id).hidden = !children.length;
  byId(id).lastElementChild.replaceChildren(...children);
}

const aside = (step) => (step.aside ? make("span", "aside", ` (${step.aside})`) : "");
const before = ({ line, index }) => (line.replaces ? before(line.replaces) : []).concat(line.steps.slice(0, index));
const ahead = () => here.line.steps[here.index + 1] ?? (here.line.replaces ? null : hands[here.hand + 1]?.steps[0]);
const behind = () => before(here).at(-1) ?? hands[here.hand - 1]?.steps.at(-1);

function nextFinding() {
  const after = order.indexOf(here) + 1;
  return [...order.slice(after), ...order.slice(0, after)].find((step) => step.flagged);
}

function moveItem(step) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    show(step);
  };
  const choose = el("a", { href: step.address, "aria-current": step === here && "step", onclick },
    make("span", "words", step.move), step.flagged && make("span", "flag", " ⚑"), step.commented && make("span", "aside", " ✎"));
  const variations = step.variations.map((line) => el("ol", { class: "variation", "aria-label": line.name }, line.steps.map(moveItem)));
  return make("li", classes(step.kind, step.line === here.line && step.index > here.index && "later"), choose, variations);
}

function showMoves() {
  const list = byId("moves"), focused = list.contains(document.activeElement);
  list.replaceChildren(...(secret ? [...before(here), here] : hands[here.hand].steps).map(moveItem));
  const current = list.querySelector("[aria-current]");
  list.scrollTop = current.offsetTop - list.clientHeight / 2;
  if (focused) current.focus({ preventScroll: true });
}

function showTable() {
  const [players, tricks] = [here.players, here.tricks].map((numbers) => numbers.map((number) => parts[number]));
  const path = [...before(here), here];
  const log = path.slice(path.findLastIndex((step) => step.kind === "duel") + 1).filter((step) => step.deed)
    .map((step) => ({ seat: step.seat, kind: step.deed, text: step.said }));
  const sides = labels.map((label, side) => ({ label, score: here.score[side] }));
  const { hand, stakes, pending, trumps, turnUp } = here;
  felt.draw(
    { hand, players, sides, tricks, log, stakes, pending, trumps, turn_up: turnUp, trick_count: trickCount },
    { seat: seat ?? 0, tags: (place) => [players[place].status] },
  );
  const last = tricks.at(-1)?.plays.at(-1);
  felt.node.querySelector(`[data-seat="${last?.seat}"] .play:not(.earlier)`)?.classList.add("last");
  const near = players[seat ?? 0].side;
  byId("score").replaceChildren(...(sides.length > 2 ? [] : sides).map(({ label, score }, side) =>
    make("span", side === near ? "near" : "far", el("bdi", { title: label }, label), make("b", "", score))));
  document.body.classList.toggle("in-variation", Boolean(here.line.replaces));
}

function show(step) {
  if (!step) return;
  here = step;
  asking = null;
  showTable();
  byId("leave").hidden = !step.line.replaces;
  fill("branch", step.line.replaces ? [step.line.name] : []);
  fill("variations", step.variations.map((line) => button(() => show(line.steps[0]), line.name)));
  fill("question", []);
  byId("move").replaceChildren(step.move, aside(step));
  byId("marked").hidden = true;
  byId("notes").replaceChildren(
    ...step.notes.map(([role, label, text]) => make("p", role, label && make("b", "", label, " "), text)),
  );
  byId("hand").selectedIndex = step.hand;
  byId("first").disabled = byId("back").disabled = !behind();
  byId("last").disabled = byId("forward").disabled = !ahead();
  byId("link").href = step.address;
  byId("link").textContent = byId("link").dataset.label;
  byId("finding").hidden = !nextFinding();
  showMoves();
  if (location.hash !== step.address) location.replace(step.address);
}

function forward() {
  const next = ahead();
  if (!next?.question) return show(next);
  if (asking) return;
  asking = next;
  fill("question", next.question.choices.map((label, index) => button(() => answer(next, index), label)));
  byId("question").querySelector("button").focus();
}

function answer(step, choice) {
  const marked = byId("marked"), [isMistake, grade] = step.question.grades[choice];
  asked += 1;
  same += choice === step.question.answer;
  mistakes += isMistake;
  step.question = null;
  show(step);
  const tally = marked.dataset.tally.replace("%1", same).replace("%2", asked).replace("%3", mistakes);
  marked.textContent = `${grade} ${tally}`;
  marked.className = isMistake ? "other" : "";
  marked.hidden = false;
}

// The end of a step's line, or as near to it as the quiz has got.
function lastFrom({ line, index }) {
  const unanswered = line.steps.find((step) => step.index > index && step.question);
  return line.steps.at(unanswered ? unanswered.index - 1 : -1);
}

const addressed = () => order.find((step) => step.address === location.hash);
const keys = {
  ArrowRight: forward,
  ArrowLeft: () => show(behind()),
  Home: () => show(here.line.steps[0]),
  End: () => show(lastFrom(here)),
  n: () => show(hands[here.hand + 1]?.steps[0]),
  p: () => show(hands[here.hand - 1]?.steps[0]),
  f: () => show(nextFinding()),
  v: () => show(here.variations[0]?.steps[0]),
  Escape: () => show(here.line.replaces),
};

document.addEventListener("keydown", (event) => {
  if (!Object.hasOwn(keys, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
byId("forward").onclick = forward;
byId("back").onclick = keys.ArrowLeft;
// Pressed again, these go on to the hand before or after.
byId("first").onclick = () => show(hands[here.hand - (here.kind === "deal")].steps[0]);
byId("last").onclick = () => show(lastFrom(here.kind === "outcome" ? ahead() : here));
byId("link").onclick = async ({ target }) => {
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(target.href);
  target.textContent = target.dataset.copied;
};
addEventListener("hashchange", () => addressed() !== here && show(addressed()));
byId("finding").onclick = keys.f;
byId("leave").onclick = keys.Escape;
byId("hand").onchange = (event) => show(hands[event.target.selectedIndex].steps[0]);

hands.forEach((line, hand) => link(line, hand, null, `#${hand + 1}`));
byId("felt").append(felt.node);
document.body.classList.add("scripted");
document.querySelector("main").hidden = false;
show(addressed() ?? hands[start].steps[0]);

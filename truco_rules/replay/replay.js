"use strict";
// Steps through positions that are already worked out and worded. Text only ever goes in as text.
const byId = (id) => document.getElementById(id);
const { hands, start, secret } = JSON.parse(byId("data").textContent);
const order = []; // every step, in the order of the record
let here, asking = null, asked = 0, same = 0, mistakes = 0;

function link(line, hand, replaces) {
  line.steps.forEach((step, index) => {
    order.push(Object.assign(step, { line, index, hand }));
    step.variations.forEach((variation) => link(variation, hand, step));
  });
  line.replaces = replaces;
}

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function button(onclick, ...children) {
  return Object.assign(make("button", "", ...children), { onclick });
}

function fill(id, children) {
  byId(id).hidden = !children.length;
  byId(id).lastElementChild.replaceChildren(...children);
}

const drawn = (cards) => cards.map((card) => byId(`card-${card}`).content.cloneNode(true));
const aside = (step) => (step.aside ? make("span", "aside", ` (${step.aside})`) : "");
const before = ({ line, index }) => (line.replaces ? before(line.replaces) : []).concat(line.steps.slice(0, index));
const ahead = () => here.line.steps[here.index + 1] ?? (here.line.replaces ? null : hands[here.hand + 1]?.steps[0]);
const behind = () => before(here).at(-1) ?? hands[here.hand - 1]?.steps.at(-1);

function nextFinding() {
  const after = order.indexOf(here) + 1;
  return [...order.slice(after), ...order.slice(0, after)].find((step) => step.flagged);
}

function playCell([cards, faceDown, result]) {
  const group = make("span", `cards ${result} ${faceDown ? "down" : ""}`, ...drawn(cards));
  const meaning = byId("places").dataset[result || (faceDown ? "down" : "")];
  if (meaning) Object.assign(group, { title: meaning, role: "group" });
  return make("td", "", group);
}

function placeRow([name, side, status, toAct, absent, held, plays], seat) {
  const partners = here.places.length > 2 && here.places.every((place) => place[1] < 2);
  const said = here.seat === seat && here.said && here.kind !== "struck" ? make("span", "said", here.said) : "";
  return make(
    "tr",
    `${partners ? `side-${side}` : ""} ${toAct ? "to-act" : ""} ${absent ? "absent" : ""}`,
    Object.assign(make("th", "", make("span", "name", name), make("span", "status", status), said), { scope: "row" }),
    make("td", "", make("span", "cards", ...drawn(held))),
    ...plays.map(playCell),
  );
}

function moveItem(step) {
  const signs = (step.commented ? " ✎" : "") + (step.variations.length ? ` (+${step.variations.length})` : "");
  const flag = step.flagged ? make("span", "flag", " ⚑") : "";
  const choose = button(() => show(step), make("span", "words", step.move), flag, make("span", "aside", signs));
  if (step === here) choose.setAttribute("aria-current", "step");
  const later = step.line === here.line && step.index > here.index;
  return make("li", `${step.kind} ${later ? "later" : ""} ${step.line.replaces ? "inner" : ""}`, choose);
}

function showMoves() {
  const list = byId("moves"), focused = list.contains(document.activeElement);
  list.replaceChildren(...[...before(here), here, ...(secret ? [] : here.line.steps.slice(here.index + 1))].map(moveItem));
  const current = list.querySelector("[aria-current]");
  list.scrollTop = current.offsetTop - list.clientHeight / 2;
  if (focused) current.focus({ preventScroll: true });
}

function show(step) {
  if (!step) return;
  here = step;
  asking = null;
  for (const id of ["score", "stakes", "pending"]) byId(id).textContent = step[id];
  byId("places").replaceChildren(...step.places.map(placeRow));
  fill("turn-up", drawn(step.turnUp));
  fill("trumps", drawn(step.trumps));
  fill("branch", step.line.replaces ? [step.line.name] : []);
  fill("variations", step.variations.map((line) => button(() => show(line.steps[0]), line.name)));
  fill("question", []);
  byId("move").replaceChildren(step.move, aside(step));
  byId("marked").hidden = true;
  byId("notes").replaceChildren(
    ...step.notes.map(([role, label, text]) => make("p", role, label && make("b", "", label, " "), text)),
  );
  byId("hand").selectedIndex = step.hand;
  byId("back").disabled = !behind();
  byId("forward").disabled = !ahead();
  byId("finding").hidden = !nextFinding();
  showMoves();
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

const unanswered = () => here.line.steps.find((step) => step.index > here.index && step.question);
const keys = {
  ArrowRight: forward,
  ArrowLeft: () => show(behind()),
  Home: () => show(here.line.steps[0]),
  End: () => show(here.line.steps.at(unanswered() ? unanswered().index - 1 : -1)),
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
byId("finding").onclick = keys.f;
byId("leave").onclick = keys.Escape;
byId("hand").onchange = (event) => show(hands[event.target.selectedIndex].steps[0]);

hands.forEach((line, hand) => link(line, hand, null));
document.body.classList.add("scripted");
document.querySelector("main").hidden = false;
show(hands[start].steps[0]);

// Drafts live in this browser and nowhere else, so nobody else sees them, and a restart of the server loses none.

const DRAFT = "truco.draft.";
const STEPS_UNDONE = 60;
const unsaved = new Map();

export const isAllKept = () => unsaved.size === 0;

function read(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key));
  } catch {
    return null;
  }
}

function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, JSON.stringify(value));
    return false;
  }
}

export const kept = (name) => read(`truco.${name}`);
export const keep = (name, value) => write(`truco.${name}`, value);

// Read afresh each time, since another tab may have changed it.
export const draftAt = (id) => read(DRAFT + id);

export function amend(id, changes) {
  const draft = { ...draftAt(id), ...changes };
  // When the browser is full, the record matters more than the way back.
  write(DRAFT + id, draft) || write(DRAFT + id, { ...draft, past: draft.past.slice(-1) });
}

export function create(text) {
  const id = Date.now().toString(36);
  amend(id, { text, past: [], at: Date.now() });
  return id;
}

export function rewrite(id, text) {
  const { past, text: old } = draftAt(id);
  if (text !== old) amend(id, { text, past: [...past, old].slice(-STEPS_UNDONE) });
}

export function undo(id) {
  const { past } = draftAt(id);
  if (past.length) amend(id, { text: past.pop(), past });
}

function keys() {
  try {
    return [...new Set([...Object.keys(localStorage), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

export const allDrafts = () => keys()
  .filter((key) => key.startsWith(DRAFT))
  .map((key) => ({ ...read(key), id: key.slice(DRAFT.length) }))
  .sort((a, b) => b.at - a.at);

export function discard(id) {
  unsaved.delete(DRAFT + id);
  localStorage.removeItem(DRAFT + id);
}

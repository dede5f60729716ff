// Real elements over the canvas, for screen readers and the keyboard. extras/access/reader.py says which.

const LONGEST_LOG = 40;

const byId = (id) => document.getElementById(id);

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text; // or a screen reader repeats it
}

/** Make a parent's children match a list. Those that stay are not moved, and so keep the focus. */
function match(parent, items, keyOf, make, update) {
  const seen = new Map();
  const keys = items.map((item) => {
    const key = keyOf(item);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${seen.get(key)} ${key}`;
  });
  const old = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  for (const [key, child] of old) if (!keys.includes(key)) child.remove();
  keys.forEach((key, index) => {
    const child = old.get(key) ?? make();
    child.dataset.key = key;
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    update(child, items[index], index);
  });
}

function showTarget(button, target, index) {
  setText(button.firstChild, target.label);
  Object.assign(button.dataset, { index, name: target.name });
  button.className = target.box ? "on-screen" : target.beside ? "beside" : "unseen";
  button.classList.toggle("card", target.isCard);
  button.ariaDisabled = target.enabled ? null : "true";
  button.ariaCurrent = target.lit ? "true" : null;
  ["left", "top", "width", "height"].forEach((side, part) => {
    button.style[side] = target.box ? `calc(${target.box[part]} * var(--pixel))` : "";
  });
}

function makeTarget() {
  const button = document.createElement("button");
  button.append(document.createElement("span"));
  return button;
}

export class Reader {
  #shown = { heading: "", facts: [], targets: [] };

  constructor() {
    byId("questions").addEventListener("click", ({ target }) => this.answer(target.dataset.index));
  }

  get hasHint() {
    return Boolean(this.#shown.hasHint);
  }

  /** Say again one of the things that can be asked for. */
  answer(index) {
    const fact = this.#shown.facts[index];
    if (fact) this.#announce([fact[1]]);
  }

  show(shown) {
    const before = this.#shown;
    const hadFocus = byId("reader").contains(document.activeElement);
    this.#shown = shown;
    setText(byId("heading"), shown.heading);
    if (shown.isNew) byId("targets").replaceChildren();
    if (shown.isNew && shown.isCover) byId("spoken").replaceChildren();
    const paragraph = () => document.createElement("p");
    match(byId("words"), shown.words, String, paragraph, setText);
    match(byId("targets"), shown.targets, (target) => target.name, makeTarget, showTarget);
    match(byId("facts"), shown.facts, ([question]) => question, paragraph, (line, fact) => setText(line, fact[1]));
    match(byId("questions"), shown.facts, ([question]) => question, () => document.createElement("button"), (button, fact, index) => {
      setText(button, fact[0]);
      button.className = "unseen";
      button.dataset.index = index;
    });
    const focusMoves = hadFocus && !byId("reader").contains(document.activeElement);
    if (focusMoves) byId("heading").focus({ preventScroll: true });

    // Whatever has the focus is spoken anyway.
    const heading = (shown.isNew || shown.heading !== before.heading) && !focusMoves ? [shown.heading] : [];
    const [lit, wasLit] = [shown, before].map(({ targets }) => targets.find((target) => target.lit)?.label);
    const cursor = lit && (shown.isNew || lit !== wasLit) && !hadFocus ? [lit] : [];
    const [first, second] = shown.isNew ? [heading, shown.plays] : [shown.plays, heading];
    this.#announce([...first, ...second, ...shown.news, ...cursor]);
  }

  #announce(lines) {
    const log = byId("spoken");
    for (const line of lines) log.appendChild(document.createElement("p")).textContent = line;
    while (log.children.length > LONGEST_LOG) log.firstChild.remove();
  }
}

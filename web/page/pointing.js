// Clicks, taps and drags on the screen and the elements over it. extras/access/pointer.py decides what they do.

import { hasSlid, pixelAt } from "./face.js";

const isTouch = (event) => event.pointerType !== "mouse";

/** Chromium sends a screen reader's choice as a mouse that goes down in a button's middle, without coming there. */
function isReaders(down, arrived) {
  const { x, y, width, height } = down.target.getBoundingClientRect();
  const middle = { clientX: x + width / 2, clientY: y + height / 2 };
  return !isTouch(down) && !hasSlid(down, middle, 2) && (!arrived || hasSlid(down, arrived, 1));
}

/** `game` is told of pixels by `click`, `hover`, `pickUp`, `drag` and `drop`, and of a target by `choose`. */
export function watchScreen(game) {
  const bezel = document.getElementById("bezel");
  let arrived = null; // where a pointer last came to
  let down = null; // a browser may move a finger's click onto the nearest button, so go by this
  let dragging = false;

  addEventListener("pointerover", (event) => (arrived = event));
  addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    down = event.button || isReaders(event, arrived) ? null : event;
    dragging = false;
  });
  addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    arrived = event;
    if (down?.target.closest("#screen, #reader") && event.buttons && !dragging && hasSlid(down, event)) {
      dragging = true;
      game.pickUp(...pixelAt(down), isTouch(down));
    }
    if (down && dragging) game.drag(...pixelAt(event));
    else if (!isTouch(event)) bezel.style.cursor = game.hover(...pixelAt(event)) ? "pointer" : "";
  });
  // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  bezel.addEventListener("touchmove", (event) => dragging && event.target.closest(".card") && event.preventDefault());
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => {
      if (!event.isPrimary || !down || !dragging) return;
      game.drop(...pixelAt(type === "pointerup" ? event : down));
      down = null;
    });
  }
  // The focus stays on the handheld, or Enter would go to the button last clicked.
  bezel.addEventListener("mousedown", (event) => {
    if (!event.isTrusted || !event.detail || event.target.closest("#cover")) return;
    event.preventDefault();
    document.getElementById("handheld").focus({ preventScroll: true });
  });
  bezel.addEventListener("click", (event) => {
    const pointer = event.detail ? down : null; // a key or a screen reader clicks without one
    const button = event.target.closest("#targets button");
    if (event.target.closest("#cover, #questions") || (event.detail && dragging)) return;
    if (button && !(pointer && button.matches(".on-screen"))) {
      game.choose(Number(button.dataset.index), button.dataset.name, Boolean(pointer));
    } else if (pointer) {
      game.click(...pixelAt(pointer), isTouch(pointer));
    }
  });
  addEventListener("click", () => ([down, dragging] = [null, false]));
}

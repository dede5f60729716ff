// Clicks and taps on the screen and on the elements over it. access/pointer.py decides what they do.

import { hasSlid, pixelAt } from "./face.js";

/** `game.click(x, y, touch)` takes a pixel, and `game.choose(index, name, pointed)` a target. */
export function watchScreen(game) {
  const bezel = document.getElementById("bezel");
  let down = null;
  // A browser may move a finger's click onto the nearest button, so go by where it came down.
  addEventListener("pointerdown", (event) => (down = event));
  for (const type of ["click", "pointercancel"]) addEventListener(type, () => (down = null));
  // The focus stays on the handheld, or Enter would go to the button last clicked.
  bezel.addEventListener("mousedown", (event) => {
    if (!event.isTrusted || !event.detail || event.target.closest("#cover")) return;
    event.preventDefault();
    document.getElementById("handheld").focus({ preventScroll: true });
  });
  bezel.addEventListener("click", (event) => {
    const pointer = event.detail ? down : null; // a key or a screen reader clicks without one
    const button = event.target.closest("#targets button");
    if (event.target.closest("#cover, #questions")) return;
    if (button && !(pointer && button.matches(".on-screen"))) {
      game.choose(Number(button.dataset.index), button.dataset.name, Boolean(pointer));
    } else if (pointer && (pointer.pointerType !== "mouse" || !hasSlid(pointer, event))) {
      game.click(...pixelAt(pointer), pointer.pointerType !== "mouse");
    }
  });
}

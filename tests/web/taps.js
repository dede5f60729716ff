// A finger or a mouse at exact times, through the page's own listeners.
{
  const byId = (id) => document.getElementById(id);

  /** Everything that has been announced since the last call. */
  window.takeLog = () => {
    const said = [...byId("spoken").children].map((line) => line.textContent);
    byId("spoken").replaceChildren();
    return said;
  };

  /** Tap each of these pixels and wait. For each, give the heading, the words and what was said. */
  window.tapAll = (taps, pointerType) =>
    taps.map(([x, y, wait]) => {
      const { left, top, width } = byId("screen").getBoundingClientRect();
      const zoom = width / 160;
      const at = { clientX: left + (x + 0.5) * zoom, clientY: top + (y + 0.5) * zoom };
      const element = document.elementFromPoint(at.clientX, at.clientY);
      for (const type of ["pointermove", "pointerdown", "pointerup", "click"]) {
        const details = { ...at, bubbles: true, isPrimary: true, pointerType, detail: 1 };
        element.dispatchEvent(new PointerEvent(type, details));
      }
      spend(wait, 100);
      return { heading: byId("heading").textContent, words: byId("words").textContent, said: takeLog() };
    });

  /** Choose a button as Chromium does for a screen reader: as a mouse that never came there. */
  window.activate = (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const at = { clientX: Math.round(x + width / 2), clientY: Math.round(y + height / 2) };
    const details = { ...at, bubbles: true, isPrimary: true, pointerType: "mouse" };
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
      button.dispatchEvent(new PointerEvent(type, { ...details, detail: Number(type === "click") }));
    }
  };
}

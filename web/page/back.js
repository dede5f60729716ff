// The browser's Back, which is a phone's too, goes back one screen of the game.
// Away from the title the history holds one entry more, and Back takes that one off.

const OUTSIDE = "outside the game";
const INSIDE = "inside the game";

export class Back {
  #inside = history.state === INSIDE; // a reload keeps the entry
  #canLeave = false;

  /** `leave()` leaves the open screen. */
  constructor(leave) {
    addEventListener("popstate", ({ state }) => {
      if (state !== OUTSIDE) return; // a link or an anchor was followed
      this.#inside = false;
      if (!this.#canLeave) return history.back();
      leave();
      this.allow(this.#canLeave);
    });
  }

  /** Say whether the open screen has another to go back to. */
  allow(canLeave) {
    this.#canLeave = canLeave;
    if (!canLeave || this.#inside) return;
    this.#inside = true;
    const address = location.href;
    // The lower entry has no link in it, or going back would open that again.
    history.replaceState(OUTSIDE, "", location.pathname + location.search);
    history.pushState(INSIDE, "", address);
  }
}

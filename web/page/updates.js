// A new release is fetched whole in the background, and waits until the page can spare a reload.
// Chrome puts the change off if a request or a message wakes the old worker at that moment.

export class Updates {
  #registration;
  #replaced = false;

  /** `canReload` says whether a reload now would interrupt nothing and lose nothing. */
  constructor(canReload) {
    this.canReload = canReload;
    const workers = navigator.serviceWorker; // there is none without HTTPS
    if (!workers) return;
    let controlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      this.#replaced = controlled;
      controlled = true;
      this.apply();
    });
    workers.register("worker.js").then((found) => this.#watch(found)).catch(console.warn);
  }

  #watch(registration) {
    this.#registration = registration;
    const follow = () => registration.installing?.addEventListener("statechange", () => this.apply());
    registration.addEventListener("updatefound", follow);
    follow();
    this.apply();
    const refill = () => {
      if (!registration.waiting) registration.active?.postMessage("refill");
    };
    refill();
    addEventListener("online", refill);
    // A page on a home screen may stay open for weeks. Offline, the look fails and does no harm.
    document.addEventListener("visibilitychange", () => {
      refill();
      if (!document.hidden) registration.update().catch(() => {});
    });
  }

  apply() {
    const waiting = this.#registration?.waiting;
    if (!(this.#replaced || waiting) || !this.canReload()) return;
    if (this.#replaced) location.reload();
    else waiting.postMessage("take over");
  }
}

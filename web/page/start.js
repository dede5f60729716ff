// A plain script, so that the page can still say what is wrong where modules do not load.

const page = {
  /** Put the page's own words in a language. One that it lacks gives English. */
  speak(language) {
    document.documentElement.lang = Object.keys(WORDS).includes(language) ? language : "en";
    const words = WORDS[document.documentElement.lang];
    for (const element of document.querySelectorAll("[data-word]")) {
      const text = words[element.dataset.word] ?? "";
      if (element.textContent !== text) element.textContent = text; // or a screen reader repeats it
    }
    for (const element of document.querySelectorAll("[data-label]")) {
      element.setAttribute("aria-label", words[element.dataset.label]);
    }
  },

  /** Show one of WORDS in an element, or nothing. No other text is ever put in the page's markup. */
  show(id, word) {
    document.getElementById(id).dataset.word = word;
    this.speak(document.documentElement.lang);
  },

  /** A notice stays until it is closed or replaced. */
  notify(word) {
    clearTimeout(this.fading);
    this.show("notice-text", word);
  },

  withdraw(word) {
    if (document.getElementById("notice-text").dataset.word === word) this.notify("");
  },

  /** Good news goes by itself. */
  mention(word) {
    this.notify(word);
    this.fading = setTimeout(() => this.notify(""), 4000);
  },

  /** Cover the screen with a message, or uncover it. */
  cover(word) {
    this.show("cover-text", word);
    document.getElementById("cover").hidden = !word;
    document.getElementById("reader").inert = Boolean(word);
    document.getElementById("take-over").hidden = word !== "otherTab";
  },

  /** Once the game has loaded, the connection is not to blame. */
  fail(error) {
    console.error(error);
    this.cover(this.hasLoaded ? "stopped" : location.protocol === "file:" ? "needsServer" : "failed");
  },

  languages: navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()),
};

page.speak(page.languages.find((language) => Object.keys(WORDS).includes(language)));
page.cover("loading");
document.getElementById("dismiss").addEventListener("click", () => page.notify(""));
import("./main.js").then((main) => main.start(page)).catch((error) => page.fail(error));

// Defines <noguess-puzzle>: an iframe of embed.html, which lies beside this script, kept as tall as its content.
// A classic script with no imports, so that any page on any origin can load it.
(() => {
  const TAG = "noguess-puzzle";
  const script = document.currentScript;
  if (customElements.get(TAG) || !(script instanceof HTMLScriptElement)) return;

  const EMBED_PAGE = new URL("embed.html", script.src);
  const REQUEST_ATTRIBUTES = ["kind", "size", "tier", "daily"];
  const TALLEST = 4000;

  // An important rule inside a shadow tree outranks every rule of the page, important or not.
  const STYLES = new CSSStyleSheet();
  STYLES.replaceSync(`
    :host { all: initial !important; display: block !important; visibility: inherit !important;
      max-width: 760px !important; margin: 24px auto !important; }
    :host([hidden]) { display: none !important; }
    :host::before, :host::after { content: none !important; }
    iframe { display: block; width: 100%; height: 480px; border: 0; border-radius: 12px; }
  `);

  class NoguessPuzzle extends HTMLElement {
    static observedAttributes = ["puzzle", ...REQUEST_ATTRIBUTES, "theme"];

    /** @type {HTMLIFrameElement | null} */
    #frame = null;
    #root = this.attachShadow({ mode: "open" });

    connectedCallback() {
      this.#root.adoptedStyleSheets = [STYLES];
      window.addEventListener("message", this.#hear);
      this.#load();
    }

    disconnectedCallback() {
      window.removeEventListener("message", this.#hear);
      this.#frame?.remove();
      this.#frame = null;
    }

    /** @param {string} name @param {string | null} before @param {string | null} after */
    attributeChangedCallback(name, before, after) {
      if (!this.#frame || before === after) return;
      if (name === "theme") this.#sendTheme();
      else this.#load();
    }

    /** Always a new iframe: pointing the old one elsewhere would add to the page's history. */
    #load() {
      this.#frame = document.createElement("iframe");
      this.#frame.title = this.title || "Logic puzzle";
      this.#frame.src = this.#address();
      this.#root.replaceChildren(this.#frame);
    }

    #address() {
      const url = new URL(EMBED_PAGE);
      for (const name of [...REQUEST_ATTRIBUTES, "theme"]) {
        const value = this.getAttribute(name);
        if (value !== null) url.searchParams.set(name, value.trim());
      }
      if (this.hasAttribute("kind")) url.searchParams.set("place", this.#place());
      url.searchParams.set("height", "auto");
      url.hash = (this.getAttribute("puzzle") ?? "").replace(/^.*#/s, "").trim();
      return url.href;
    }

    /** Tells fresh puzzles apart, so that each keeps its own progress. */
    #place() {
      return `${location.pathname}:${[...document.querySelectorAll(TAG)].indexOf(this)}`;
    }

    #sendTheme() {
      const message = { noguess: "theme", theme: this.getAttribute("theme") ?? "auto" };
      this.#frame?.contentWindow?.postMessage(message, EMBED_PAGE.origin);
    }

    /** @param {MessageEvent} event */
    #hear = ({ source, origin, data }) => {
      if (!this.#frame || source !== this.#frame.contentWindow || origin !== EMBED_PAGE.origin) return;
      if (data?.noguess === "ready") {
        this.#sendTheme();
      } else if (data?.noguess === "height" && Number.isFinite(data.height) && data.height > 0) {
        this.#frame.style.setProperty("height", `${Math.min(data.height, TALLEST)}px`);
      } else if (data?.noguess === "solved" && typeof data.kind === "string" && Number.isInteger(data.hints)) {
        const detail = { kind: data.kind, hints: data.hints };
        this.dispatchEvent(new CustomEvent("noguess-solved", { bubbles: true, composed: true, detail }));
      }
    };
  }

  customElements.define(TAG, NoguessPuzzle);
})();

// Defines <noguess-puzzle>: an iframe of the site's embed.html, kept as tall as its content.
// A classic script with no imports, so that any page on any origin can load it.
(() => {
  const TAG = "noguess-puzzle";
  if (customElements.get(TAG)) return;

  const SCRIPT_URL = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;
  const REQUEST_ATTRIBUTES = ["kind", "size", "tier", "daily", "slot", "hints", "caption"];
  const TALLEST = 4000;
  /** A frame that has loaded and stays silent this long is not our page. */
  const SILENCE_MS = 1500;

  /** @type {Map<Element, {kind: string, number: number}>} The fresh puzzles on the page, numbered within each kind. */
  const numbered = new Map();

  // An important rule inside a shadow tree outranks every rule of the page, important or not.
  const STYLES = new CSSStyleSheet();
  STYLES.replaceSync(`
    :host { all: initial !important; display: block !important; visibility: inherit !important;
      width: 100% !important; max-width: 760px !important; margin: 24px auto !important; }
    :host([hidden]) { display: none !important; }
    :host::before, :host::after { content: none !important; }
    iframe { display: block; width: 760px; max-width: 100%; height: 480px; border: 0; border-radius: 12px; }
  `);

  class NoguessPuzzle extends HTMLElement {
    static observedAttributes = ["puzzle", "site", ...REQUEST_ATTRIBUTES, "theme"];

    /** @type {HTMLIFrameElement | null} */
    #frame = null;
    #isHeard = false;
    #root = this.attachShadow({ mode: "open" });

    connectedCallback() {
      this.#root.adoptedStyleSheets = [STYLES];
      window.addEventListener("message", this.#hear);
      // While the page is being parsed, the element has no children yet.
      if (SCRIPT_URL || document.readyState !== "loading") this.#load();
      else document.addEventListener("DOMContentLoaded", () => this.isConnected && this.#load());
    }

    disconnectedCallback() {
      window.removeEventListener("message", this.#hear);
      this.#root.replaceChildren();
      this.#frame = null;
      numbered.delete(this);
    }

    /** @param {string} name @param {string | null} before @param {string | null} after */
    attributeChangedCallback(name, before, after) {
      if (!this.#root.hasChildNodes() || before === after) return;
      if (name === "theme") this.#sendTheme();
      else this.#load();
    }

    /**
     * Always a new iframe: pointing the old one elsewhere would add to the page's history.
     * @param {string[]} [tried] Addresses of embed.html that did not answer.
     */
    #load(tried = []) {
      const page = this.#embedPages().find((address) => !tried.includes(address));
      if (!page) return this.#giveUp(tried);
      const frame = document.createElement("iframe");
      const tryNext = () => frame === this.#frame && !this.#isHeard && this.#load([...tried, page]);
      frame.addEventListener("load", () => setTimeout(tryNext, SILENCE_MS));
      frame.title = this.title || "Logic puzzle";
      // In the frame's name, the post's address stays in the browser.
      if (this.hasAttribute("kind")) frame.name = `noguess ${this.#number()} ${location.href}`;
      frame.src = this.#address(page);
      this.#frame = frame;
      this.#isHeard = false;
      this.#root.replaceChildren(frame);
    }

    /** It lies beside this script, unless a site's optimiser has moved the script. Then the element must say where. */
    #embedPages() {
      const site = this.getAttribute("site")
        ?.trim()
        .replace(/(?<!\/|\.html)$/, "/");
      const link = this.querySelector("a")?.href;
      return [site, SCRIPT_URL, link].flatMap((near) => {
        try {
          const page = near && new URL("embed.html", new URL(near, document.baseURI));
          return page && /^(https?|file):$/.test(page.protocol) ? page.href : [];
        } catch {
          return [];
        }
      });
    }

    /** @param {string[]} tried */
    #giveUp(tried) {
      console.error(`noguess: no puzzle at ${tried.join(" or ")}. Set site="…" on <${TAG}> to the site's address.`);
      this.#frame = null;
      this.#root.replaceChildren(
        Object.assign(document.createElement("slot"), { textContent: "The puzzle could not be loaded." }),
      );
    }

    /** @param {string} page */
    #address(page) {
      const url = new URL(page);
      for (const name of [...REQUEST_ATTRIBUTES, "theme"]) {
        const value = this.getAttribute(name);
        if (value !== null) url.searchParams.set(name, value.trim());
      }
      // Version 1.0 saved a fresh puzzle under this.
      const place = `${location.pathname}:${[...document.querySelectorAll(TAG)].indexOf(this)}`;
      if (this.hasAttribute("kind")) url.searchParams.set("place", place);
      url.searchParams.set("height", "auto");
      url.hash = (this.getAttribute("puzzle") ?? "").replace(/^.*#/s, "").trim();
      return url.href;
    }

    /** Tells fresh puzzles apart, so that each keeps its own progress. */
    #number() {
      const kind = this.getAttribute("kind")?.trim().toLowerCase() ?? "";
      numbered.delete(this);
      let number = 0;
      while ([...numbered.values()].some((other) => other.kind === kind && other.number === number)) number += 1;
      numbered.set(this, { kind, number });
      return number;
    }

    #sendTheme() {
      const message = { noguess: "theme", theme: this.getAttribute("theme") ?? "auto" };
      this.#frame?.contentWindow?.postMessage(message, "*");
    }

    /** @param {MessageEvent} event Only its source is checked: a site that has moved redirects to another origin. */
    #hear = ({ source, data }) => {
      if (!this.#frame || source !== this.#frame.contentWindow) return;
      this.#isHeard = true;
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

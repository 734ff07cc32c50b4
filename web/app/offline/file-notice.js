// A classic script, because browsers refuse to load modules from a file:// page. The build adds it to every page.
if (location.protocol === "file:") {
  /** @type {(tag: string, text: string) => HTMLElement} */
  const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });
  const notice = document.createElement("main");
  notice.style.cssText = "display: block; max-width: 34rem; margin: 15vh auto; padding: 0 1.5rem; line-height: 1.6";
  notice.append(
    element("h1", "This page needs a web server"),
    element("p", "Browsers don't let a page opened from a file run the puzzle engine. In this page's folder, run:"),
    element("pre", "python3 -m http.server 8000"),
    element("p", "Then open http://localhost:8000/. Or upload the whole folder to any static web host."),
  );
  document.body.replaceChildren(notice);
}

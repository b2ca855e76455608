// Loads the workshop when it is first opened, and shows how that is going. The workshop is an app
// of its own, which then hides the element that holds this.

const build = document.querySelector("meta[name=build]")?.getAttribute("content") ?? "";
let failures = 0;
/** @type {Promise<unknown>[] | undefined} */
let parts;

/**
 * A browser remembers an import that failed, so another try needs another address.
 * @param {string} file
 */
const address = (file) => `./${file}?${build}${failures || ""}`;

/** @param {string} file */
async function download(file) {
  const response = await fetch(address(file));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response;
}

/** Gives a promise for each part. The last settles once the workshop has started. */
function load() {
  const styles = download("workshop.css").then(async (response) => {
    document.adoptedStyleSheets = [await new CSSStyleSheet().replace(await response.text())];
  });
  const editor = import(address("workshop-editor.js"));
  const bindings = import(address("workshop.js"));
  const wasm = download("workshop_bg.wasm").then((response) => response.arrayBuffer());
  const downloads = [styles, editor, bindings, wasm];
  const start = async () => {
    await Promise.all(downloads);
    await (await bindings).default({ module_or_path: await wasm });
  };
  return [...downloads, start()];
}

class WorkshopDoor extends HTMLElement {
  connectedCallback() {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("door"));
    this.replaceChildren(template.content.cloneNode(true));
    const progress = /** @type {HTMLProgressElement} */ (this.querySelector("progress"));
    const trouble = /** @type {HTMLElement} */ (this.querySelector("[role=alert]"));
    trouble.querySelector("button")?.addEventListener("click", () => this.connectedCallback());

    parts ??= load();
    progress.max = parts.length;
    Promise.all(parts.map((part) => part.then(() => progress.value++))).catch((error) => {
      console.error(error);
      parts = undefined;
      failures++;
      progress.parentElement?.remove();
      trouble.hidden = false;
    });
  }
}

customElements.define("workshop-door", WorkshopDoor);

// A door is an element that loads an app when it is first shown, and shows how that is going. The
// app then hides the element that holds it. Each `<template data-door>` of the page defines one:
//   data-door    the element's name
//   data-app     NAME.js and NAME_bg.wasm
//   data-styles  NAME.css, if the app has styles of its own
//   data-script  NAME.js, if the app needs another script

/** @param {string} name */
const metaContent = (name) =>
  document.querySelector(`meta[name="${name}"]`)?.getAttribute("content");

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** @param {string} address */
async function addStyles(address) {
  const sheet = await new CSSStyleSheet().replace(await (await download(address)).text());
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/**
 * Gives a promise for each part. The last settles once the app has started.
 * @param {DOMStringMap} names
 * @param {number} failures
 */
function load({ app = "", styles, script }, failures) {
  // A browser remembers an import that failed, so another try needs another address.
  const query = failures ? `?try=${failures}` : "";
  // A development build renames nothing.
  const address = (/** @type {string} */ name, /** @type {string} */ ending) =>
    `./${metaContent(`hashed-name:${name}`) ?? name}${ending}${query}`;

  const bindings = import(address(app, ".js"));
  const wasm = download(address(app, "_bg.wasm")).then((response) => response.arrayBuffer());
  const downloads = [bindings, wasm];
  if (styles) downloads.push(addStyles(address(styles, ".css")));
  if (script) downloads.push(import(address(script, ".js")));
  const start = async () => {
    await Promise.all(downloads);
    await (await bindings).default({ module_or_path: await wasm });
  };
  return [...downloads, start()];
}

/** With no service worker to update it, a page would go on asking for files that have gone. */
async function reloadIfOutOfDate() {
  const build = metaContent("build");
  if (!build || navigator.serviceWorker?.controller) return;
  const response = await fetch(location.href, { cache: "no-cache" });
  if (response.ok && !(await response.text()).includes(build)) location.reload();
}

/** @param {HTMLTemplateElement} template */
function defineDoor(template) {
  let failures = 0;
  /** @type {Promise<unknown>[] | undefined} */
  let parts;

  class Door extends HTMLElement {
    connectedCallback() {
      this.replaceChildren(template.content.cloneNode(true));
      const progress = /** @type {HTMLProgressElement} */ (this.querySelector("progress"));
      const trouble = /** @type {HTMLElement} */ (this.querySelector("[role=alert]"));
      trouble.querySelector("button")?.addEventListener("click", () => {
        reloadIfOutOfDate().catch(console.warn);
        this.connectedCallback();
      });

      parts ??= load(template.dataset, failures);
      progress.max = parts.length;
      Promise.all(parts.map((part) => part.then(() => progress.value++))).catch((error) => {
        console.error(error);
        parts = undefined;
        failures++;
        progress.parentElement?.remove();
        trouble.hidden = false;
        // start.js then takes a newer build, if there is one.
        trouble.toggleAttribute("data-door-failed", true);
        dispatchEvent(new Event("doorfailed"));
      });
    }
  }

  customElements.define(template.dataset.door ?? "", Door);
}

for (const template of document.querySelectorAll("template")) {
  if (template.dataset.door) defineDoor(template);
}

// Keeps the home page in the document for just as long as the address is the bare one. This is no
// module, so that it runs before a link to another view can paint the home page.

const homePage = /** @type {HTMLElement} */ (document.getElementById("home"));
const homePlace = document.createComment("home");
homePage.before(homePlace);

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(`loops-and-luck:${new URL("./", location.href).pathname}:${key}`);
  } catch {
    return null;
  }
}

/** The bank of a saved game that has begun and not ended. docs/saved-game.md has the format. */
function chipsInPlay() {
  const chips = Number(stored("roulette")?.match(/\nspin [^\n]*\nchips (\d+)\n$/)?.[1]);
  return chips > 0 && chips <= 1e9 ? chips : undefined;
}

function offerToContinue() {
  const offer = (/** @type {string} */ name) =>
    /** @type {HTMLElement} */ (homePage.querySelector(`[data-continue="${name}"]`));
  const chips = chipsInPlay();
  const bank = `${chips?.toLocaleString("en")} ${chips === 1 ? "chip" : "chips"}`;
  offer("game").hidden = chips === undefined;
  offer("game").querySelector("small")?.replaceChildren(bank);
  offer("draft").hidden = stored("java-last-draft") === null;
}

/**
 * Whether this tab is in homework mode. The app knows best, once it has started.
 * @param {Element | null} marker
 */
function isHomework(marker) {
  if (marker) return marker.getAttribute("data-homework") === "true";
  try {
    return sessionStorage.getItem("loops-and-luck:solutions") === "off";
  } catch {
    return false;
  }
}

/**
 * As the app's own links do, these carry the mode into a new tab.
 * @param {boolean} hidesSolutions
 */
function markLinks(hidesSolutions) {
  for (const link of homePage.querySelectorAll("a")) {
    const plain = link.hash.replace(/[?&]solutions=off$/, "");
    const mode = hidesSolutions ? `${plain.includes("?") ? "&" : "?"}solutions=off` : "";
    if (plain) link.setAttribute("href", plain + mode);
  }
}

/** The app draws a `<home-page>` for addresses that only it can tell are bare. */
function followAddress() {
  const marker = document.querySelector("home-page");
  if (marker || /^(#\/?)?$/.test(location.hash)) {
    offerToContinue();
    markLinks(isHomework(marker));
    if (!homePage.isConnected) homePlace.after(homePage);
  } else {
    homePage.remove();
  }
}

customElements.define(
  "home-page",
  class extends HTMLElement {
    connectedCallback() {
      followAddress();
    }

    disconnectedCallback() {
      followAddress();
    }
  },
);
addEventListener("popstate", followAddress);
addEventListener("storage", followAddress);
followAddress();

// Keeps a translated page alive. A browser's translator swaps each text node for a <font> element,
// and the app would go on writing to nodes that have left the page. So just before the app touches
// such a node, its parent gets its own children back, and the translator then does them afresh.

/**
 * What the translator did to each parent's children, oldest first.
 * @type {WeakMap<Node, MutationRecord[]>}
 */
const changes = new WeakMap();

/**
 * The parent that the translator took each text node from.
 * @type {WeakMap<Node, Node>}
 */
const homes = new WeakMap();

const { insertBefore, removeChild } = Node.prototype;
const nodeValue = /** @type {PropertyDescriptor} */ (
  Object.getOwnPropertyDescriptor(Node.prototype, "nodeValue")
);

/** @param {MutationRecord[]} records */
function note(records) {
  // The app itself never makes a <font>.
  const addsFont = (/** @type {MutationRecord} */ record) =>
    [...record.addedNodes].some((node) => node.nodeName === "FONT");
  const translated = new Set(records.filter(addsFont).map((record) => record.target));
  for (const record of records.filter(({ target }) => translated.has(target))) {
    changes.set(record.target, [...(changes.get(record.target) ?? []), record]);
    for (const node of record.removedNodes) homes.set(node, record.target);
  }
}

const observer = new MutationObserver(note);
observer.observe(document.body, { childList: true, subtree: true });

/** @param {Node | null} node */
function bringBack(node) {
  if (!node || node.parentNode) return;
  note(observer.takeRecords());
  const home = homes.get(node);
  if (!home) return;
  for (const { addedNodes, removedNodes, nextSibling } of changes.get(home)?.reverse() ?? []) {
    const inPlace = [...addedNodes, nextSibling].find((other) => other?.parentNode === home);
    for (const removed of removedNodes) insertBefore.call(home, removed, inPlace ?? null);
    for (const added of addedNodes) if (added.parentNode === home) removeChild.call(home, added);
  }
  changes.delete(home);
  homes.delete(node);
  // That was not the translator's doing.
  observer.takeRecords();
}

Object.defineProperty(Node.prototype, "nodeValue", {
  ...nodeValue,
  set(text) {
    bringBack(this);
    nodeValue.set?.call(this, text);
  },
});

/**
 * @template {Node} T
 * @param {T} node
 * @param {Node | null} next
 * @returns {T}
 */
Node.prototype.insertBefore = function (node, next) {
  bringBack(next);
  return /** @type {T} */ (insertBefore.call(this, node, next));
};

/**
 * @template {Node} T
 * @param {T} child
 * @returns {T}
 */
Node.prototype.removeChild = function (child) {
  bringBack(child);
  return /** @type {T} */ (removeChild.call(this, child));
};

// The code editor. src/browser/editor.rs declares and describes its methods.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { java } from "@codemirror/lang-java";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { diff } from "@codemirror/merge";
import { search, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, tooltips } from "@codemirror/view";
import { assistant, send } from "./assistant.js";
import { brackets } from "./brackets.js";
import { breakpointLines, breakpoints } from "./breakpoints.js";
import { completion } from "./completion.js";
import { look } from "./look.js";
import { explain, names } from "./names.js";
import { renaming } from "./renaming.js";
import { wrapping } from "./wrapping.js";

/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { DecorationSet, ViewUpdate } from "@codemirror/view" */

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const setStep = StateEffect.define();
const stepMark = Decoration.mark({ class: "step" });
const stepField = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setStep))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

const locking = new Compartment();

const common = [
  locking.of([]),
  look,
  stepField,
  history(),
  search({ top: true }),
  highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
  indentUnit.of("    "),
  wrapping,
  // The page clips whatever leaves the editor.
  tooltips({ position: "absolute", tooltipSpace: ({ dom }) => dom.getBoundingClientRect() }),
  EditorView.contentAttributes.of({ "aria-label": "Java source", tabindex: "0" }),
  // The page runs the program on this key, and opens dropped files as a draft.
  keymap.of([{ key: "Mod-Enter", run: () => true }]),
  EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
];
const forJava = [
  java(),
  bracketMatching(),
  indentOnInput(),
  brackets,
  completion,
  names,
  renaming,
  keymap.of([{ key: "Shift-Alt-f", run: ({ state }) => send(state, "Format") }]),
];

/**
 * Only what differs is replaced, so that the caret, the breakpoints and the undo stay in place.
 * @param {string} before
 * @param {string} after
 * @returns {import("@codemirror/state").ChangeSpec}
 */
function changesBetween(before, after) {
  return diff(before, after, { scanLimit: 2000, timeout: 50 }).map((change) => ({
    from: change.fromA,
    to: change.toA,
    insert: after.slice(change.fromB, change.toB),
  }));
}

export class JavaEditor {
  #view;
  #listener;
  #assistant;
  /** @type {Map<number, EditorState>} */
  #closed = new Map();
  #generation = -1;
  #file = 0;

  /**
   * @param {Element} host
   * @param {(file: number, text: string) => void} onText
   * @param {(file: number, lines: Uint32Array) => void} onBreakpoints
   * @param {(question: string) => Promise<string>} ask
   * @param {(errand: string) => void} send
   */
  constructor(host, onText, onBreakpoints, ask, send) {
    this.#assistant = assistant.of({ ask, send });
    // In a shadow root CodeMirror adopts its styles, which the page's security policy allows.
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({ parent: root, root });
    this.#listener = EditorView.updateListener.of((/** @type {ViewUpdate} */ update) => {
      const file = this.#file;
      const isOwn = !update.transactions.some((change) => change.annotation(Transaction.remote));
      if (update.docChanged && isOwn) onText(file, update.state.doc.toString());
      const lines = breakpointLines(update.state);
      // Later, because the page is in the middle of a call when it sends new text.
      if (`${lines}` !== `${breakpointLines(update.startState)}`)
        queueMicrotask(() => onBreakpoints(file, Uint32Array.from(lines)));
    });
  }

  /**
   * @param {number} generation
   * @param {number} file
   * @param {string} text
   * @param {boolean} isJava
   * @param {Uint32Array} lines
   * @param {boolean} isUndoable
   */
  open(generation, file, text, isJava, lines, isUndoable) {
    const view = this.#view;
    const wasShown = generation === this.#generation && file === this.#file;
    if (generation === this.#generation) this.#closed.set(this.#file, view.state);
    else this.#closed.clear();
    [this.#generation, this.#file] = [generation, file];
    const extensions = [
      common,
      isJava ? forJava : [],
      breakpoints([...lines]),
      this.#listener,
      this.#assistant,
    ];
    const state = this.#closed.get(file) ?? EditorState.create({ doc: text, extensions });
    if (state !== view.state) {
      view.setState(state);
      view.dispatch({ scrollIntoView: true });
    }
    if (state.doc.toString() !== text) {
      view.dispatch({
        changes: changesBetween(state.doc.toString(), text),
        annotations: [
          Transaction.remote.of(true),
          Transaction.addToHistory.of(isUndoable && wasShown),
          isolateHistory.of("full"),
        ],
      });
    }
  }

  /** @param {boolean} isReadOnly */
  lock(isReadOnly) {
    if (isReadOnly === this.#view.state.readOnly) return;
    this.#view.dispatch({ effects: locking.reconfigure(EditorState.readOnly.of(isReadOnly)) });
  }

  /** @param {string} problems */
  mark(problems) {
    /** @type {(Diagnostic & { cure: { label: string, errand: unknown } | null })[]} */
    const all = JSON.parse(problems);
    const diagnostics = all.map(({ cure, ...problem }) => ({
      ...problem,
      ...this.#within(problem.from, problem.to),
      actions: cure ? [{ name: cure.label, apply: () => send(this.#view.state, cure.errand) }] : [],
    }));
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  point(start = 0, end = 0) {
    const { from, to } = this.#within(start, end);
    const marks = from < to ? Decoration.set(stepMark.range(from, to)) : Decoration.none;
    const scroll = from < to ? [EditorView.scrollIntoView(from, { yMargin: 40 })] : [];
    this.#view.dispatch({ effects: [setStep.of(marks), ...scroll] });
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  reveal(start, end) {
    const { from } = this.#within(start, end);
    this.#view.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { yMargin: 40 }),
    });
    this.#view.focus();
  }

  focus() {
    this.#view.focus();
  }

  explain() {
    this.#view.focus();
    explain(this.#view);
  }

  destroy() {
    this.#view.destroy();
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #within(from, to) {
    const { length } = this.#view.state.doc;
    return { from: Math.min(from, length), to: Math.min(to, length) };
  }
}

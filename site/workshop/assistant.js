// The editor's line to the page, which knows the types. src/components/workshop/assistant.rs is its
// other end.
import { Facet } from "@codemirror/state";

/** @import { EditorState } from "@codemirror/state" */

/**
 * @typedef {object} Assistant
 * @property {(question: string) => Promise<string>} ask
 * @property {(errand: string) => void} send
 *
 * @typedef {object} Offer
 * @property {string} label
 * @property {string} type
 * @property {string} detail
 * @property {number} boost
 * @property {string | null} gloss
 * @property {boolean} takesArguments
 * @property {{ from: number, insert: string } | null} import
 *
 * @typedef {object} Card
 * @property {number} from
 * @property {number} to
 * @property {string} signature
 * @property {string | null} gloss
 * @property {string} provenance
 * @property {unknown} toDeclaration An errand, or null.
 * @property {boolean} canRename
 */

/** @type {Facet<Assistant, Assistant>} */
export const assistant = Facet.define({ combine: ([only]) => only });

/**
 * Null where there is no answer, as while Java is still loading.
 * @param {EditorState} state
 * @param {unknown} wish
 * @param {number} from
 * @param {number} to
 */
async function ask(state, wish, from, to = from) {
  return JSON.parse(await state.facet(assistant).ask(JSON.stringify({ wish, from, to })));
}

/** @type {(state: EditorState, from: number, to: number) => Promise<Offer[] | null>} */
export const offersFor = (state, from, to) => ask(state, "Complete", from, to);

/** @type {(state: EditorState, at: number) => Promise<Card | null>} */
export const cardAt = (state, at) => ask(state, "Explain", at);

/** @type {(state: EditorState, at: number, name: string) => Promise<{ refusal: string | null } | null>} */
export const renameAt = (state, at, name) => ask(state, { Rename: name }, at);

/**
 * @param {EditorState} state
 * @param {unknown} errand
 */
export function send(state, errand) {
  state.facet(assistant).send(JSON.stringify(errand));
  return true;
}

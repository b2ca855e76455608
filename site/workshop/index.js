// What the workshop's Rust finds in the page. src/browser declares each of these.
import * as classDatabase from "./classes.js";
import * as draftDatabase from "./drafts.js";
import { JavaEditor } from "./editor.js";
import { chosenFiles, droppedFiles } from "./files.js";
import { keepWorkshop } from "./offline.js";

Object.assign(globalThis, {
  JavaEditor,
  chosenFiles,
  classDatabase,
  draftDatabase,
  droppedFiles,
  keepWorkshop,
});

// Trunk runs this, while Cargo compiles, to put the licences of all that is shipped in the site.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isRelease, stagingFolder } from "./staging.js";

/** Few hosts say that a text file is UTF-8, so it says so itself. */
const BYTE_ORDER_MARK = "\uFEFF";
const INTRODUCTION = "The licences of Loops & Luck, and of the software that it includes.";

const PROJECT = { title: "Loops & Luck", licence: "MIT", authors: [], folder: "." };
/** It is in every wasm file, but Cargo does not list it. */
const STANDARD_LIBRARY = {
  title: "The Rust standard library",
  licence: "MIT OR Apache-2.0",
  authors: ["The Rust Project Developers"],
};

async function releaseNotices() {
  // Imported here so that a development build does not wait for them to load.
  const { licenceNotices } = await import("./licence-notices.js");
  const { shippedCrates } = await import("./shipped-crates.js");
  const { shippedNpmPackages } = await import("./shipped-npm-packages.js");
  const npmPackages = await shippedNpmPackages();
  return licenceNotices([PROJECT, ...npmPackages, STANDARD_LIBRARY, ...shippedCrates()]);
}

const notices = isRelease ? await releaseNotices() : "Only a release build lists them.\n";
writeFileSync(
  join(stagingFolder, "licences.txt"),
  `${BYTE_ORDER_MARK}${INTRODUCTION}\n\n${notices}`,
);

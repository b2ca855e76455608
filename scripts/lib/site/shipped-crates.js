// Asks Cargo which crates go into the wasm files that index.html names.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";

/**
 * @typedef {object} CargoPackage
 * @property {string} name
 * @property {string} version
 * @property {string | null} license
 * @property {string[]} authors
 * @property {string | null} source Null for this project's own crates.
 * @property {string} manifest_path
 */

/** @param {string[]} flags */
const cargo = (...flags) =>
  execFileSync("cargo", [...flags, "--locked", "--quiet"], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });

/**
 * The flags with which Trunk builds a `<link rel="rust">`.
 * @param {string} link
 */
function cargoFlags(link) {
  const path = link.match(/\shref="([^"]+)"/)?.[1] ?? ".";
  const features = link.match(/data-cargo-features="([^"]+)"/)?.[1];
  const flags = ["--manifest-path", path.endsWith("Cargo.toml") ? path : join(path, "Cargo.toml")];
  if (features) flags.push("--features", features);
  if (link.includes("data-cargo-no-default-features")) flags.push("--no-default-features");
  if (link.includes("data-cargo-all-features")) flags.push("--all-features");
  return flags;
}

/**
 * Each as `NAME vVERSION`. Macros and build scripts run only while compiling.
 * @param {string} link
 */
function linkedCrates(link) {
  const flags = ["--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none"];
  return cargo("tree", ...flags, ...cargoFlags(link)).match(/^\S+ v\S+/gm) ?? [];
}

/** @returns {import("./licence-notices.js").ShippedPackage[]} */
export function shippedCrates() {
  const links = readFileSync("index.html", "utf8").match(/<link[^>]*\srel="rust"[^>]*>/g);
  if (!links) throw new Error('index.html has no <link rel="rust">.');
  const linked = new Set(links.flatMap(linkedCrates));
  /** @type {{ packages: CargoPackage[] }} */
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version", "1", "--all-features", "--filter-platform", TARGET),
  );
  return packages
    .filter(({ name, version }) => linked.has(`${name} v${version}`))
    .filter(({ source }) => source !== null)
    .map(({ name, version, license, authors, manifest_path }) => ({
      title: `${name} ${version}`,
      licence: license ?? "",
      authors,
      folder: dirname(manifest_path),
    }));
}

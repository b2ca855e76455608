// How the scripts find and install their tools, on a PATH of stand-ins that install nothing real.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const BASICS = ["bash", "chmod", "dirname", "mkdir", "sed", "sort"];

/** Runs `command` where the only programs are `stubs`, each given as its script. */
function run(command, stubs) {
  const bin = test.info().outputPath("bin");
  mkdirSync(bin);
  for (const name of BASICS) {
    symlinkSync(execFileSync("which", [name], { encoding: "utf8" }).trim(), `${bin}/${name}`);
  }
  for (const [name, script] of Object.entries(stubs)) {
    writeFileSync(`${bin}/${name}`, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const script = `set -euo pipefail; source scripts/lib/tools.sh; ${command}`;
  const env = { PATH: bin, LOOPS_AND_LUCK_TOOLS: test.info().outputPath("tools") };
  return spawnSync("bash", ["--norc", "-c", script], { env, encoding: "utf8" });
}

/** A script that installs a program which prints "installed". */
const installs = (folder, name) =>
  `mkdir -p "${folder}"; echo 'echo installed' >"${folder}/${name}"; chmod +x "${folder}/${name}"`;

const wasmOpt = (version) => ({ "wasm-opt": `echo 'wasm-opt version ${version}'` });
const rust = (version) => ({
  cargo: "",
  rustc: `if [ "$1" = --version ]; then echo 'rustc ${version} (5980761 2026-04-14)'; else echo /; fi`,
});

for (const [tool, command, stubs, remedy] of [
  ["Rust 1.63", "need_rust", rust("1.63.0"), "rustup update"],
  ["Rust 1.94", "need_rust", rust("1.94.1"), "rustup update"],
  ["no Rust", "need_rust", {}, "https://rustup.rs"],
  ["wasm-opt 108", "need_wasm_opt", wasmOpt("108"), "take it off PATH"],
  ["wasm-opt 99", "need_wasm_opt", wasmOpt("99"), "take it off PATH"],
]) {
  test(`${tool} is refused, with a remedy`, () => {
    const { status, stderr } = run(command, stubs);
    expect(stderr).toContain(remedy);
    expect(status).toBe(1);
  });
}

for (const [tool, command, stubs] of [
  ["Rust 1.95", "need_rust", rust("1.95.0")],
  ["Rust 1.100", "need_rust", rust("1.100.0-nightly")],
  ["wasm-opt 121", "need_wasm_opt", wasmOpt("121")],
  ["wasm-opt 123", "need_wasm_opt", wasmOpt("123 (version_123)")],
]) {
  test(`${tool} is used as it is`, () => {
    expect(run(command, stubs)).toMatchObject({ status: 0, stderr: "" });
  });
}

test("an old wasm-opt gives way to conda's", () => {
  const conda = installs("$5/bin", "wasm-opt");
  expect(run("need_wasm_opt; wasm-opt", { ...wasmOpt("108"), conda }).stdout).toBe("installed\n");
});

test("without conda, actionlint comes from Go", () => {
  const stubs = { cargo: "", shellcheck: "", go: installs("$GOBIN", "actionlint") };
  expect(run("need_linters; actionlint", stubs).stdout).toBe("installed\n");
});

test("a Windows checkout keeps the scripts' line ends", () => {
  const flags = "-c core.autocrlf=true cat-file --filters HEAD:scripts/test".split(" ");
  expect(execFileSync("git", flags, { encoding: "utf8" })).not.toContain("\r");
});

/** A `java` that reports this version, and a home with a `javac` in it. */
function jdk(version) {
  const home = test.info().outputPath("jdk");
  mkdirSync(`${home}/bin`, { recursive: true });
  writeFileSync(`${home}/bin/javac`, "", { mode: 0o755 });
  const settings = `java.home = ${home}\njava.specification.version = ${version}`;
  return { home, java: `echo '${settings}' >&2` };
}

test("JDK 25 on PATH is used as it is", () => {
  const { home, java } = jdk(25);
  const { stdout, stderr } = run("JAVA_HOME=/absent; need_jdk; echo $JAVA_HOME", { java });
  expect({ stdout, stderr }).toEqual({ stdout: `${home}\n`, stderr: "" });
});

test("JDK 17 is refused, with a remedy", () => {
  const { status, stderr } = run("JAVA_HOME=/absent; need_jdk", { java: jdk(17).java });
  expect(stderr).toContain("set JAVA_HOME");
  expect(status).toBe(1);
});

test("WebKit's driver is installed under its other name where the first is unknown", () => {
  const install = installs("$PATH", "WebKitWebDriver");
  const stubs = {
    "apt-get": `case "$*" in update*) ;; *webkitgtk-webdriver*) ${install} ;; *) exit 100 ;; esac`,
    env: 'case "$1" in *=*) shift ;; esac; exec "$@"',
    sudo: 'exec "$@"',
    "xvfb-run": "",
  };
  expect(run("try_webkit; $WEBKITDRIVER", stubs).stdout).toBe("installed\n");
});

# shellcheck shell=bash
# Finds the tools that the scripts need, and installs those that are missing. Tools already on PATH
# are used as they are. New ones go in a per-user cache, so that a fresh clone finds them again.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
tools=${LOOPS_AND_LUCK_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/loops-and-luck}
wasm_target=wasm32-unknown-unknown
# Trunk refuses the usual NO_COLOR=1.
if [[ -n ${NO_COLOR:-} ]]; then export NO_COLOR=true; fi

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Prints the path of the first of these programs that exists.
first_of() {
  local name
  for name; do command -v "$name" && return; done
  return 1
}

# is_at_least VERSION PROGRAM. Reads the first number that `PROGRAM --version` prints.
is_at_least() {
  [[ $("$2" --version 2>/dev/null) =~ [0-9][0-9.]* ]] &&
    printf '%s\n' "$1" "${BASH_REMATCH[0]}" | sort -C -t . -k 1,1n -k 2,2n -k 3,3n
}

# from_conda FOLDER PROGRAM PACKAGE...
from_conda() {
  local prefix=$tools/$1 program=$2 conda
  shift 2
  if [[ ! -x $prefix/bin/$program ]]; then
    conda=$(first_of micromamba mamba conda) || return
    say "Installing $* from conda-forge into $prefix"
    "$conda" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return
  fi
  PATH=$prefix/bin:$PATH
}

# from_cargo PROGRAM CRATE VERSION [FLAG...]
from_cargo() {
  local program=$1 crate=$2 version=$3 prefix=$tools/$2-$3
  shift 3
  if [[ ! -x $prefix/bin/$program ]]; then
    say "Compiling $crate $version into $prefix. This takes a few minutes, once."
    cargo install --quiet --root "$prefix" "$@" "$crate@$version" || return
  fi
  PATH=$prefix/bin:$PATH
}

# from_go PROGRAM PACKAGE@VERSION
from_go() {
  local prefix=$tools/$1
  if [[ ! -x $prefix/bin/$1 ]]; then
    has go || return
    say "Compiling $2 into $prefix"
    GOBIN=$prefix/bin go install "$2" || return
  fi
  PATH=$prefix/bin:$PATH
}

from_apt() {
  local as_root=(env)
  has apt-get || return
  if ((EUID != 0)); then
    has sudo || return
    as_root=(sudo)
  fi
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >/dev/null
}

has_wasm_target() {
  has cargo && [[ -d $(rustc --print target-libdir --target $wasm_target 2>/dev/null) ]]
}

rust_from_conda() { from_conda rust cargo rust=1.96.0 rust-std-$wasm_target=1.96.0; }

need_rust() {
  local oldest
  oldest=$(sed -n '/^rust-version =/s/[^0-9.]//gp' Cargo.toml)
  is_at_least "$oldest" rustc || { rust_from_conda && is_at_least "$oldest" rustc; } ||
    fail "Rust $oldest or later is missing. Run 'rustup update', or install Rust from https://rustup.rs, and run this again."
  has_wasm_target && return
  if has rustup; then
    say "Adding Rust's $wasm_target target with rustup"
    rustup target add $wasm_target && return
  fi
  rust_from_conda ||
    fail "Rust's $wasm_target target is missing. Install Rust from https://rustup.rs and run this again."
}

# The program must be the very version of the library in Cargo.lock.
need_wasm_bindgen() {
  # Optimising only its two busy crates, and leaving out TLS, more than halves the compile.
  local version quickly=(
    --debug --no-default-features --config=profile.dev.debug=false
    --config=profile.dev.package.{walrus,wasmparser}.opt-level=1
  )
  version=$(sed -n '/^name = "wasm-bindgen"/{n;s/[^0-9.]//g;p;}' Cargo.lock)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
    from_cargo wasm-bindgen wasm-bindgen-cli "$version" "${quickly[@]}" ||
    fail "wasm-bindgen $version is missing. Try: cargo install wasm-bindgen-cli@$version"
}

need_linker() {
  has cc || from_apt build-essential || fail "Rust needs a C linker. Install build-essential, or on macOS run: xcode-select --install"
}

need_build_tools() {
  need_rust
  need_linker
  has trunk || from_conda trunk trunk trunk=0.21.14 || from_cargo trunk trunk 0.21.14 --locked ||
    fail "Trunk is missing. See https://trunkrs.dev for ways to install it."
  need_wasm_bindgen
  need_node_packages
}

# Trunk uses whichever wasm-opt is on PATH, and downloads a recent one only if there is none.
need_wasm_opt() {
  local oldest=121
  if is_at_least $oldest wasm-opt || from_conda binaryen wasm-opt binaryen=$oldest; then return; fi
  if has wasm-opt; then
    fail "$(command -v wasm-opt) is older than version $oldest. Install a later one from https://github.com/WebAssembly/binaryen/releases, or take it off PATH so that Trunk downloads its own."
  fi
  say "wasm-opt is missing, so Trunk will download it. If that fails, install binaryen $oldest or later."
}

# Sets JAVA_HOME if the named `java` belongs to a JDK 25.
find_jdk() {
  local settings pattern=$'java\\.home = ([^\n]+)'
  settings=$("$1" -XshowSettings:properties -version 2>&1) &&
    [[ $settings == *"java.specification.version = 25"* && $settings =~ $pattern ]] &&
    [[ -x ${BASH_REMATCH[1]}/bin/javac ]] &&
    export JAVA_HOME=${BASH_REMATCH[1]}
}

need_jdk() {
  find_jdk "${JAVA_HOME:-}/bin/java" || find_jdk java || { from_conda jdk java openjdk=25 && find_jdk java; } ||
    fail "JDK 25 is missing. Install it from https://adoptium.net, and set JAVA_HOME to its folder."
}

# Builds this project's command, unless LOOPS_AND_LUCK already names one.
need_command() {
  if [[ -n ${LOOPS_AND_LUCK:-} ]]; then return; fi
  need_rust
  need_linker
  local folder=${CARGO_TARGET_DIR:-target}/release
  [[ -x $folder/loops-and-luck ]] || say "Compiling the loops-and-luck command. This takes a few minutes, once."
  cargo build --quiet --locked --release --package loops-and-luck-cli </dev/null
  LOOPS_AND_LUCK=$(cd "$folder" && pwd)/loops-and-luck
  export LOOPS_AND_LUCK
}

need_linters() {
  if ! { cargo fmt --version && cargo clippy --version; } &>/dev/null; then
    say "Adding rustfmt and clippy with rustup"
    rustup component add rustfmt clippy || fail "rustfmt or clippy is missing. Install them with your Rust toolchain."
  fi
  has shellcheck || from_conda shellcheck shellcheck shellcheck || from_apt shellcheck ||
    fail "ShellCheck is missing. See https://www.shellcheck.net for ways to install it."
  has actionlint || from_conda actionlint actionlint actionlint ||
    from_go actionlint github.com/rhysd/actionlint/cmd/actionlint@v1.7.12 ||
    fail "actionlint is missing. See https://rhysd.github.io/actionlint for ways to install it."
}

need_node_packages() {
  { has npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; } || from_conda node npm nodejs=22 ||
    fail "Node.js 20 or later is missing. Install it from https://nodejs.org and run this again."
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the packages in package.json into node_modules"
    npm ci --loglevel=error
  fi
}

find_chromium() {
  CHROMIUM=$(first_of "${CHROMIUM:-}" chromium google-chrome chromium-browser "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome") &&
    CHROMEDRIVER=$(first_of "${CHROMEDRIVER:-}" chromedriver)
}

need_chromium() {
  find_chromium || { from_apt chromium chromium-driver && find_chromium; } ||
    fail "Chromium or ChromeDriver is missing. Install both, or set CHROMIUM and CHROMEDRIVER to their paths."
  export CHROMIUM
}

need_rsvg_convert() {
  has rsvg-convert || from_apt librsvg2-bin ||
    fail "rsvg-convert is missing. Install librsvg2-bin, or on macOS run: brew install librsvg"
}

find_headless_shell() {
  HEADLESS_SHELL=$(first_of "${HEADLESS_SHELL:-}" chromium-headless-shell chrome-headless-shell)
}

# Unlike a `need_`, a `try_` returns failure when its browser cannot be had.
try_headless_shell() {
  { find_headless_shell || { from_apt chromium-headless-shell && find_headless_shell; }; } && export HEADLESS_SHELL
}

find_firefox() {
  FIREFOX=$(first_of "${FIREFOX:-}" firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox)
}

find_geckodriver() { GECKODRIVER=$(first_of "${GECKODRIVER:-}" geckodriver); }

try_firefox() {
  { find_firefox || { from_apt firefox-esr && find_firefox; }; } &&
    { find_geckodriver || { from_conda geckodriver geckodriver geckodriver && find_geckodriver; }; } &&
    export FIREFOX GECKODRIVER
}

find_webkit() { WEBKITDRIVER=$(first_of "${WEBKITDRIVER:-}" WebKitWebDriver) && has xvfb-run; }

# WebKitGTK has no headless mode, so it needs Xvfb for a screen. Ubuntu 26.04 has the second name.
webkit_from_apt() { from_apt webkit2gtk-driver xvfb xauth || from_apt webkitgtk-webdriver xvfb xauth; }

try_webkit() {
  { find_webkit || { webkit_from_apt && find_webkit; }; } && export WEBKITDRIVER
}

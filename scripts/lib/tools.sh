# shellcheck shell=bash
# Sourced by the scripts, from the top of the checkout. Each need_* function puts a tool on PATH,
# first installing it into the cache if it is not there. Written for bash 3.2, which macOS ships.

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121 # Also in Trunk.toml.
WASM_SPLIT_VERSION=0.2.4
CONDA_RUST_VERSION=1.96.0
SHELLCHECK_VERSION=0.11.0
ACTIONLINT_VERSION=1.7.12
GECKODRIVER_VERSION=0.37.1
WASM_TARGET=wasm32-unknown-unknown
CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/gridlings"

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# from_conda DIR PACKAGE...
from_conda() {
  local dir=$1
  shift
  has micromamba || return 1
  rm -rf "$dir"
  micromamba create --quiet --yes --root-prefix "$CACHE/conda" --prefix "$dir" --override-channels --channel conda-forge "$@" ||
    { rm -rf "$dir" && return 1; }
}

# from_apt ARGUMENT...: only as root. Its log stays off standard output, where scripts/bench prints its tables.
from_apt() {
  [ "$(id -u)" = 0 ] && has apt-get || return 1
  say "Running apt-get install $*"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

# use_cached DIR COMMAND: puts DIR/bin first on PATH if it holds the command.
use_cached() { [ -x "$1/bin/$2" ] && PATH="$1/bin:$PATH"; }

need_node() {
  has node || fail "Node 20 or later is needed: see https://nodejs.org"
  local version
  version=$(node --version)
  version=${version#v}
  [ "${version%%.*}" -ge 20 ] || fail "Node 20 or later is needed, but this is $version: see https://nodejs.org"
}

need_rust() {
  has cargo || fail "Rust is needed: see https://rustup.rs"
  [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ] && return
  local dir="$CACHE/rust-$CONDA_RUST_VERSION"
  use_cached "$dir" cargo && return
  say "Adding Rust's $WASM_TARGET target"
  has rustup && rustup target add "$WASM_TARGET" && return
  say "rustup could not add it, so installing Rust $CONDA_RUST_VERSION with that target into $dir"
  from_conda "$dir" "rust=$CONDA_RUST_VERSION" "rust-std-$WASM_TARGET=$CONDA_RUST_VERSION" || true
  use_cached "$dir" cargo || fail "Rust has no WebAssembly target. Run: rustup target add $WASM_TARGET"
}

# Rust needs a linker even for WebAssembly, to build macros and build scripts.
need_linker() {
  has cc || fail "A C linker is needed. Run: sudo apt-get install build-essential (on macOS: xcode-select --install)"
}

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Adding rustfmt and clippy"
  rustup component add rustfmt clippy || fail "rustfmt or clippy is missing. Run: rustup component add rustfmt clippy"
}

need_trunk() {
  local dir="$CACHE/trunk-$TRUNK_VERSION"
  use_cached "$dir" trunk && return
  say "Installing Trunk $TRUNK_VERSION into $dir (once; some minutes if it must be compiled)"
  local install=(cargo install trunk --version "$TRUNK_VERSION" --locked --root "$dir")
  from_conda "$dir" "trunk=$TRUNK_VERSION" || "${install[@]}" || true
  use_cached "$dir" trunk || fail "Could not install Trunk. Run: ${install[*]}"
}

# The command must be of the same version as the library.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
  local dir="$CACHE/wasm-bindgen-$version"
  use_cached "$dir" wasm-bindgen && return
  say "Compiling wasm-bindgen $version into $dir (once; some minutes)"
  local install=(cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$dir")
  "${install[@]}" || true
  use_cached "$dir" wasm-bindgen || fail "Could not install wasm-bindgen. Run: ${install[*]}"
}

# Unoptimised, it compiles in a fraction of the time, and still does its work in seconds.
need_wasm_split() {
  local dir="$CACHE/wasm-split-$WASM_SPLIT_VERSION"
  use_cached "$dir" wasm-split-cli && return
  say "Compiling wasm-split $WASM_SPLIT_VERSION into $dir (once; about a minute)"
  local install=(cargo install wasm_split_cli_support --version "$WASM_SPLIT_VERSION" --locked --features build-binary
    --debug --config profile.dev.debug=false --root "$dir")
  "${install[@]}" || true
  use_cached "$dir" wasm-split-cli || fail "Could not install wasm-split. Run: ${install[*]}"
}

need_wasm_opt() {
  local dir="$CACHE/binaryen-$BINARYEN_VERSION"
  use_cached "$dir" wasm-opt && return
  say "Installing wasm-opt $BINARYEN_VERSION into $dir"
  local install=(npm install --global --prefix "$dir" "binaryen@$BINARYEN_VERSION.0.0")
  from_conda "$dir" "binaryen=$BINARYEN_VERSION" || "${install[@]}" || true
  use_cached "$dir" wasm-opt || fail "Could not install wasm-opt. Run: ${install[*]}"
}

# need_program NAME VERSION: without micromamba, any version on PATH will do.
need_program() {
  local dir="$CACHE/$1-$2"
  use_cached "$dir" "$1" && return
  if has micromamba; then
    say "Installing $1 $2 into $dir"
    from_conda "$dir" "$1=$2" && use_cached "$dir" "$1" && return
  fi
  has "$1" || fail "$1 is missing. Run: brew install $1 (or use your package manager, or install micromamba)"
}

need_geckodriver() { need_program geckodriver "$GECKODRIVER_VERSION"; }

need_script_linters() {
  need_program shellcheck "$SHELLCHECK_VERSION"
  need_program actionlint "$ACTIONLINT_VERSION"
}

# The packages live in the cache, one copy for each lock file; node_modules is a link to them.
need_node_modules() {
  need_node
  local dir
  dir="$CACHE/node-$(cksum <package-lock.json | cut -d ' ' -f 1)"
  if [ ! -e "$dir/installed" ]; then
    say "Installing the test tools into $dir"
    mkdir -p "$dir"
    cp package.json package-lock.json "$dir"
    (cd "$dir" && npm ci --include=dev --ignore-scripts --no-audit --no-fund && touch installed) ||
      fail "Could not install the test tools. Run this to see why: cd $dir && npm ci"
  fi
  if [ "$(readlink node_modules)" != "$dir/node_modules" ]; then
    rm -rf node_modules
    ln -s "$dir/node_modules" node_modules
  fi
  PATH="$PWD/node_modules/.bin:$PATH"
}

chromium_starts() {
  node --input-type=module --eval '
    import { chromium } from "@playwright/test";
    import { launchOptions } from "./scripts/lib/chromium.js";
    await (await chromium.launch(launchOptions)).close();' >/dev/null 2>&1
}

need_chromium() {
  need_node_modules
  export PLAYWRIGHT_BROWSERS_PATH="${PLAYWRIGHT_BROWSERS_PATH:-$CACHE/browsers}"
  chromium_starts && return
  [ -z "${GRIDLINGS_CHROMIUM:-}" ] || fail "GRIDLINGS_CHROMIUM is $GRIDLINGS_CHROMIUM, which does not start as a browser"
  # Ubuntu's package is only a pointer to a snap.
  if ! grep -qs '^ID=ubuntu' /etc/os-release; then
    from_apt chromium-headless-shell fonts-noto-color-emoji && chromium_starts && return
  fi
  say "Downloading Chromium into $PLAYWRIGHT_BROWSERS_PATH"
  playwright install --only-shell chromium && chromium_starts && return
  fail "No Chromium starts. Run: sudo apt-get install chromium-headless-shell (on Ubuntu: sudo npx playwright install-deps chromium;" \
    "on macOS: brew install --cask google-chrome), or set GRIDLINGS_CHROMIUM to the path of one"
}

# need_debian COMMAND PACKAGE...
need_debian() {
  local command=$1
  shift
  has "$command" && return
  from_apt --no-install-recommends "$@" && has "$command" && return
  fail "$command is missing. Run: sudo apt-get install --no-install-recommends $*"
}

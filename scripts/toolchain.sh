# shellcheck shell=sh
# Sourced by the scripts that compile for another system:
#
#     . scripts/toolchain.sh
#     use_target wasm32-unknown-unknown
#     cargo build --target wasm32-unknown-unknown --target-dir target/web
#
# After `use_target`, `cargo` can compile for that target. It asks rustup for the standard library.
# If rustup cannot fetch it, micromamba installs another Rust from conda-forge in the user's cache,
# and that one goes first in PATH. So give cargo a --target-dir of its own, or it will rebuild target/.

CONDA_RUST=1.96.0

has_target() {
    [ -d "$(rustc --print target-libdir --target "$1")" ]
}

use_target() {
    has_target "$1" && return
    rustup target add "$1" 2>/dev/null && has_target "$1" && return
    if ! command -v micromamba >/dev/null; then
        echo "Rust's standard library for $1 is missing. Run: rustup target add $1" >&2
        exit 1
    fi

    library=rust-std-$1
    if [ "$1" = x86_64-pc-windows-gnu ]; then
        # conda-forge does not have this one, so cargo builds it from source.
        library=rust-src
        export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
    fi
    conda_rust=${XDG_CACHE_HOME:-$HOME/.cache}/segitiga/rust-$CONDA_RUST
    if ! ls "$conda_rust/conda-meta/$library-$CONDA_RUST"-* >/dev/null 2>&1; then
        echo "Installing $library from conda-forge in $conda_rust" >&2
        verb=create
        [ ! -d "$conda_rust/conda-meta" ] || verb=install
        micromamba "$verb" --quiet --yes --prefix "$conda_rust" --channel conda-forge \
            "rust=$CONDA_RUST" "$library=$CONDA_RUST" >&2 || exit 1
    fi
    export PATH="$conda_rust/bin:$PATH"
}

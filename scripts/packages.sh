# shellcheck shell=sh disable=SC2034
# Sourced by the other scripts. `need PACKAGE...` installs what is missing on Debian and Ubuntu,
# saying what, and does nothing on any other system.

SOUND_AND_GL="libasound2 libegl1 libegl-mesa0 libgl1-mesa-dri"
X11="libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0"
WAYLAND="libwayland-client0 libwayland-egl1 libxkbcommon0"

is_installed() {
    dpkg-query --show --showformat '${db:Status-Status}\n' "$1" "$1t64" 2>/dev/null | grep -qx installed
}

need() {
    grep -qsE '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release || return 0
    missing=""
    for package in "$@"; do
        is_installed "$package" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    echo "Installing system packages:$missing" >&2
    as_root=""
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || { echo "That needs root. As root, run: apt-get install$missing" >&2; exit 1; }
        as_root=sudo
    fi
    # One broken source of packages should not stop the rest.
    $as_root apt-get update -qq >&2 || true
    # Newer releases have renamed it.
    if apt-cache show libasound2t64 2>/dev/null | grep -q '^Package:'; then
        missing=$(echo "$missing" | sed 's/libasound2/libasound2t64/')
    fi
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends $missing >&2
}

command -v cargo >/dev/null || { echo "cargo was not found. Install Rust from https://rustup.rs" >&2; exit 1; }
command -v cc >/dev/null || need gcc libc6-dev
need ca-certificates

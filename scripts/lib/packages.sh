# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The Debian packages that Tracefold needs, and how to install the ones that are missing.

# Always from the host.
# shellcheck disable=SC2034 # read by the scripts that source this file
tool_packages=(g++ cmake ninja-build pkgconf ccache lld fontconfig fonts-dejavu-core xkb-data libx11-data)

# libarchive-dev brings zlib, which Tracefold also uses directly.
# From the host where it has them; on Debian 12, from Debian 13 into a private sysroot.
# shellcheck disable=SC2034
library_packages=(qt6-base-dev qt6-qpa-plugins qt6-wayland qt6-svg-dev qt6-svg-plugins qt6-tools-dev qt6-l10n-tools
    qt6-translations-l10n qt6-xdgdesktopportal-platformtheme libqt6sql6-sqlite libkf6syntaxhighlighting-dev
    libqcustomplot-dev libvectorscan-dev libpcre2-dev libarchive-dev libuchardet-dev libgumbo-dev libsimdjson-dev
    libxxhash-dev libjemalloc-dev qtkeychain-qt6-dev)

# The dev preset's compiler and clang-tidy share precompiled headers, so they have one version. From 22 on, clang-tidy
# does not search system headers, which makes it several times faster on Qt code.
# shellcheck disable=SC2034
llvm_version=${LLVM_VERSION:-22}

# shellcheck disable=SC2034
cache_dir=${XDG_CACHE_HOME:-$HOME/.cache}/tracefold

as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "This needs root, and sudo is not installed. Run as root: $*" >&2
        return 1
    fi
}

is_installed() {
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

install_missing() {
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" \
        </dev/null >&2
}

# For the tests of ssh://, which start an sshd of their own. While the marker exists, Debian starts no such service.
install_ssh_for_tests() {
    local marker=/etc/ssh/sshd_not_to_be_run
    if ! is_installed openssh-server; then
        echo "Creating $marker, so that installing sshd starts no service" >&2
        as_root install -D -m 644 /dev/null "$marker"
    fi
    install_missing openssh-client openssh-server
}

is_available() {
    is_installed "$1" || apt-cache show "$1" &>/dev/null ||
        { as_root apt-get update -qq >&2 && apt-cache show "$1" &>/dev/null; }
}

needs_sysroot() {
    [[ -r /etc/debian_version && $(</etc/debian_version) == 12* ]]
}

# For fitting and linting only; building and running need no Python.
python_packages=(python=3.12 lightgbm=4 numpy=2 scipy=1 ruff mypy)

# Puts those on the PATH, from conda-forge. Without micromamba, they must be there already.
use_python_tools() {
    local dir
    dir=$cache_dir/python-$(echo "${python_packages[*]}" | sha256sum | cut -c1-12)
    if [[ ! -f $dir/complete ]] && command -v micromamba >/dev/null; then
        micromamba create -y -q -p "$dir" -c conda-forge "${python_packages[@]}" >&2
        touch "$dir/complete"
    fi
    PATH=$dir/bin:$PATH
    if ! command -v ruff >/dev/null; then
        echo "This needs micromamba, or these on the PATH: ${python_packages[*]}" >&2
        return 1
    fi
}

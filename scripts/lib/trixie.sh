# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Fetches Debian 13's packages without touching the host's apt settings.

find_mirror() {
    # shellcheck disable=SC2016 # apt expands the field
    apt-get indextargets --no-release-info --format '$(REPO_URI)' | awk '/\/debian\/$/ && !seen++'
}

# download_trixie FOLDER PACKAGE...: leaves the packages and all that they depend on in FOLDER/archives.
# apt with an empty private state resolves, verifies and (after an interruption) resumes the whole closure.
download_trixie() {
    local apt=$1 mirror=${DEBIAN_MIRROR:-$(find_mirror)}
    shift
    if [[ -z $mirror ]]; then
        echo "Cannot tell which Debian mirror this machine uses. Set DEBIAN_MIRROR to its URL." >&2
        return 1
    fi
    mkdir -p "$apt"/{lists/partial,archives/partial,empty}
    : >"$apt/status"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$apt/sources.list"
    local options=(-qq -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts="$apt/empty"
        -o Dir::State::Lists="$apt/lists" -o Dir::State::status="$apt/status"
        -o Dir::State::extended_states="$apt/extended_states" -o Dir::Cache="$apt" -o Acquire::Retries=3
        -o Debug::NoLocking=1 -o APT::Sandbox::User="$(id -un)")
    apt-get "${options[@]}" update
    apt-get "${options[@]}" install -y --download-only --no-install-recommends "$@"
}

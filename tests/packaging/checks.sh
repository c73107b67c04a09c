# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# What the packaging tests share. A test is a function named test_*, and the first command that fails ends it.

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
skipped=77

fail() {
    echo "$*" >&2
    exit 1
}

needs() {
    local tool
    for tool; do
        command -v "$tool" >/dev/null || { echo "$tool is not installed" && exit "$skipped"; }
    done
}

same() { [[ $1 == "$2" ]] || fail "expected '$2', but got '$1'"; }
contains() { [[ $1 == *"$2"* ]] || fail "expected '$2' in: $1"; }
lacks() { [[ $1 != *"$2"* ]] || fail "did not expect '$2' in: $(grep -F -- "$2" <<<"$1" | head -n 5)"; }

# exits_with CODE COMMAND...
exits_with() {
    local code=0
    "${@:2}" || code=$?
    same "$code" "$1"
}

# eventually COMMAND...: waits up to a minute for it to succeed.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.2
    done
}

# background COMMAND...: it ends with the test at the latest. $! is its process.
background() {
    "$@" &
    end_with_test $!
}

end_with_test() { echo "$1" >>"$here/processes"; }

end_processes() {
    local pid
    for pid in $(tac "$here/processes"); do
        kill "$pid" 2>/dev/null || true
    done
    wait
}

# Each test starts in an empty folder, with an empty home, and knows of no desktop.
enter_test() {
    here=$(mktemp -d "$scratch/XXXXXX")
    cd "$here" || exit
    touch processes
    trap end_processes EXIT
    trap 'echo "exit code $? from: $BASH_COMMAND" >&2' ERR
    unset "${!XDG_@}" "${!QT_@}" DISPLAY WAYLAND_DISPLAY LANGUAGE
    export HOME=$here/home XDG_RUNTIME_DIR=$here/run LC_ALL=C.UTF-8 DBUS_SESSION_BUS_ADDRESS=disabled:
    mkdir -m 700 "$HOME" "$XDG_RUNTIME_DIR"
}

# run_tests [PATTERN]: runs the tests whose names match, and prints the output of those that fail.
run_tests() {
    local test ran=0 failures=0
    set +e
    for test in $(compgen -A function test_ | grep -E -- "${1:-.}"); do
        (
            set -eE
            shopt -s inherit_errexit
            enter_test
            "$test"
        ) >"$scratch/output" 2>&1 </dev/null
        case $? in
        0) echo "PASS ${test#test_}" ;;
        "$skipped") echo "SKIP ${test#test_}: $(tail -n 1 "$scratch/output")" ;;
        *) echo "FAIL ${test#test_}" && sed 's/^/     /' "$scratch/output" && ((++failures)) ;;
        esac
        ((++ran))
    done
    ((ran > 0 && failures == 0))
}

# sample NAME [COPY]: copies a built-in sample into the test's folder.
sample() { cp "$top/resources/samples/$1" "${2:-$1}"; }

# What is left in the home, other than the desktop's own caches.
leftovers() {
    (cd "$HOME" && find . \( -type f -o -type l \) ! -name mimeinfo.cache \
        \( ! -path '*/mime/*' -o -path '*/mime/packages/*' \) | sort)
}

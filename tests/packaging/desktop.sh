# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The tarball's window, on real display servers.
# shellcheck disable=SC2154 # scripts/test-packages sets the variables

start_desktop() {
    start_xvfb 1800x900
    end_with_test $!
    background openbox --startup "touch $here/managed"
    eventually test -e managed
}

# It fails too if some window closes during the search.
find_window() { window=$(xdotool search --onlyvisible --name "^$1\$"); }

# wait_for_window TITLE: sets window and pid.
wait_for_window() {
    eventually find_window "$1"
    pid=$(xdotool getwindowpid "$window")
    end_with_test "$pid"
}

wait_for_log() { wait_for_window "$1 — Tracefold"; }
has_open() { find "/proc/$pid/fd" -lname "$here/$1" | grep -q .; }
has_loaded() { grep -qF "$1" "/proc/$pid/maps"; }
mapped_libraries() { sed -nE 's|^[^/]*(/.*\.so(\.[0-9]+)*)$|\1|p' "/proc/$pid/maps" | sort -u; }

run_command() {
    xdotool windowactivate --sync "$window" key ctrl+k sleep 1 type "$1"
    xdotool key Return
}

# opens_logs_in_tabs PROGRAM_FOLDER OPENER...: what a file manager does on a double-click.
opens_logs_in_tabs() {
    sample train.log 'first run.log'
    sample ranks.log slurm-81.out
    start_desktop
    background "${@:2}" 'first run.log'
    wait_for_log 'first run.log'
    local first=$window
    same "$(readlink "/proc/$pid/exe")" "$1/tracefold"
    "${@:2}" slurm-81.out
    wait_for_log slurm-81.out
    same "$window" "$first"
    eventually has_open slurm-81.out
    has_open 'first run.log'
}

test_desktop_gio_open_makes_tabs() {
    "$bundle/install"
    opens_logs_in_tabs "$HOME/.local/lib/tracefold/lib/tracefold" gio open
}

test_desktop_xdg_open_makes_tabs() {
    "$bundle/install"
    # On a bare window manager it would go by a file's content alone.
    opens_logs_in_tabs "$HOME/.local/lib/tracefold/lib/tracefold" env XDG_CURRENT_DESKTOP=GNOME xdg-open
}

test_desktop_default_changes_only_on_request() {
    install -D /dev/stdin "$HOME/.local/share/applications/other.desktop" \
        <<<$'[Desktop Entry]\nType=Application\nName=Other\nExec=true %F\nMimeType=text/x-log;'
    mkdir "$HOME/.config"
    xdg-mime default other.desktop text/x-log
    "$bundle/install"
    start_desktop
    background "$HOME/.local/bin/tracefold"
    wait_for_window Tracefold
    default_is() { [[ $(xdg-mime query default text/x-log) == "$1" ]]; }
    default_is other.desktop
    run_command 'Default for Logs'
    eventually default_is tracefold.desktop
}

test_desktop_takes_a_drag_from_a_file_manager() {
    mkdir logs
    sample build.log 'logs/dragged 日志.log'
    install -D /dev/stdin "$HOME/.config/pcmanfm/default/pcmanfm.conf" \
        <<<$'[ui]\nwin_width=400\nwin_height=300\nside_pane_mode=hidden;places\nview_mode=icon'
    start_desktop
    background "$tracefold"
    wait_for_window Tracefold
    local target=$window
    xdotool windowmove "$target" 450 30
    background pcmanfm "$here/logs"
    wait_for_window logs
    xdotool windowmove --sync "$window" 0 30 sleep 2
    xdotool mousemove --window "$window" 50 100 mousedown 1
    for _ in {1..16}; do
        xdotool mousemove_relative 50 10 sleep 0.1
    done
    xdotool sleep 1 mouseup 1
    wait_for_log 'dragged 日志.log'
    same "$window" "$target"
    eventually has_open 'logs/dragged 日志.log'
}

test_window_loads_only_its_own_libraries_on_x11() {
    sample train.log
    start_desktop
    local method
    for method in compose ibus fcitx; do
        cp train.log "$method.log"
        QT_IM_MODULE=$method background "$tracefold" --new-window "$method.log" 2>errors
        wait_for_log "$method.log"
        same "$(<"/proc/$pid/comm")" tracefold
        has_loaded "platforminputcontexts/lib$method"
        only_from_bundle "$(mapped_libraries)"
        lacks "$(<"/proc/$pid/maps")" "$cache_dir"
    done
}

test_window_loads_only_its_own_libraries_on_wayland() {
    sample train.log
    background weston --backend=headless-backend.so --use-pixman --shell=kiosk-shell.so --socket=wayland-test
    eventually test -S "$XDG_RUNTIME_DIR/wayland-test"
    WAYLAND_DISPLAY=wayland-test WAYLAND_DEBUG=client background "$tracefold" train.log 2>protocol
    pid=$!
    eventually grep -q 'wl_surface.*attach(wl_buffer' protocol
    contains "$(<protocol)" 'set_app_id("tracefold")'
    only_from_bundle "$(mapped_libraries)"
}

test_window_starts_programs_in_the_users_environment() {
    # The stand-ins for an editor and a browser write down what they were given.
    install -D /dev/stdin tools/editor <<'SCRIPT'
#!/bin/sh
{ tr '\0' '\n' </proc/$$/environ && cat /proc/$$/maps; } >"$0.part" && mv "$0.part" "$0.got"
SCRIPT
    cp tools/editor tools/xdg-open
    install -D /dev/stdin "$HOME/.config/tracefold/settings.json" \
        <<<'{"version": 1, "preferences": {"editor": "editor %f"}}'
    echo 'raise ValueError("bad")' >job.py
    printf 'Traceback (most recent call last):\n  File "%s", line 1, in <module>\nValueError: bad\n' "$here/job.py" >job.log
    start_desktop
    local given tool
    given=(DISPLAY="$DISPLAY" HOME="$HOME" PATH="$here/tools:/usr/bin:/bin" PWD="$here" LC_ALL=C.UTF-8
        XDG_RUNTIME_DIR="$XDG_RUNTIME_DIR" DBUS_SESSION_BUS_ADDRESS=disabled: LD_LIBRARY_PATH=/home/dev/lib
        QT_PLUGIN_PATH=/home/dev/plugins)
    background env -i "${given[@]}" "$tracefold" job.log
    wait_for_log job.log
    run_command 'Folder of Your Entries'
    eventually test -e tools/xdg-open.got
    run_command 'Open in Editor'
    eventually test -e tools/editor.got
    for tool in editor xdg-open; do
        same "$(grep -E '^\w+=' "tools/$tool.got" | sort)" "$(printf '%s\n' "${given[@]}" | sort)"
        lacks "$(<"tools/$tool.got")" "$bundle"
    done
}

start_session_bus() {
    background dbus-daemon --session --nofork --address="unix:path=$XDG_RUNTIME_DIR/bus"
    eventually test -S "$XDG_RUNTIME_DIR/bus"
    export DBUS_SESSION_BUS_ADDRESS=unix:path=$XDG_RUNTIME_DIR/bus
}

# types_chinese MODULE SWITCH...: opens 中文 by typing its pinyin into the file dialog.
types_chinese() {
    sample train.log 中文
    QT_IM_MODULE=$1 background "$tracefold"
    wait_for_window Tracefold
    xdotool windowactivate --sync "$window" key ctrl+o
    wait_for_window 'Open.*'
    xdotool windowactivate --sync "$window" sleep 1
    eventually "${@:2}"
    xdotool sleep 3 type --delay 200 'zhongwen '
    xdotool sleep 1 key Return
    wait_for_log 中文
}

test_window_takes_chinese_from_fcitx() {
    printf '%s\n' '[Groups/0]' Name=Default 'Default Layout=us' DefaultIM=pinyin '[Groups/0/Items/0]' Name=keyboard-us \
        '[Groups/0/Items/1]' Name=pinyin | install -D /dev/stdin "$HOME/.config/fcitx5/profile"
    start_desktop
    start_session_bus
    background fcitx5 --disable=cloudpinyin,xim,ibusfrontend 2>fcitx
    eventually grep -q 'Loaded addon dbusfrontend' fcitx
    types_chinese fcitx fcitx5-remote -o
}

switch_ibus_to_pinyin() {
    ibus engine libpinyin
    [[ $(ibus engine) == libpinyin ]]
}

test_window_takes_chinese_from_ibus() {
    start_desktop
    start_session_bus
    background ibus-daemon --panel=disable --emoji-extension=disable
    eventually ibus list-engine >/dev/null
    types_chinese ibus switch_ibus_to_pinyin
}

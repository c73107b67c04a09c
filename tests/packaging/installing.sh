# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The ways to install.
# shellcheck disable=SC2154 # scripts/test-packages sets the variables

test_tarball_installs_again_and_outlives_its_folder() {
    cp -al "$bundle" unpacked
    unpacked/install
    touch "$HOME/.local/lib/tracefold/lib/tracefold/libstale.so"
    unpacked/install
    rm -r unpacked
    [[ ! -e $HOME/.local/lib/tracefold/lib/tracefold/libstale.so ]]
    desktop-file-validate "$HOME/.local/share/applications/tracefold.desktop"

    sample train.log
    "$HOME/.local/bin/tracefold" --import train.log
    local library
    library=$(cd "$HOME" && find ./.local/share/tracefold -type f | sort)
    [[ -n $library ]]
    "$bundle/uninstall"
    same "$(leftovers)" "$library"
}

test_deb_installs_runs_and_purges() {
    if is_installed tracefold; then
        echo "a tracefold package is installed, and this test would remove it"
        exit "$skipped"
    fi
    local deb files file
    deb=$(echo "$top"/build/package/tracefold_*.deb)
    files=$(dpkg-deb --fsys-tarfile "$deb" | tar -t | grep tracefold)
    trap 'end_processes; as_root dpkg --purge tracefold' EXIT
    as_root apt-get install -y -qq --no-install-recommends "$deb"
    same "$(dpkg --verify tracefold | grep -vE '/usr/share/(doc|man)/')" ''
    desktop-file-validate /usr/share/applications/tracefold.desktop
    appstreamcli validate --no-net /usr/share/metainfo/*tracefold*.xml
    sample build.log
    exits_with 1 env -i /usr/bin/tracefold --summary --check build.log >/dev/null
    local program_folder=/usr/bin
    ! needs_sysroot || program_folder=/usr/lib/tracefold
    opens_logs_in_tabs "$program_folder" gio open

    as_root dpkg --purge tracefold
    for file in $files; do
        [[ ! -e /$file ]] || fail "/$file is left"
    done
    lacks "$(cat /usr/share/applications/mimeinfo.cache /usr/share/mime/globs2)" tracefold
    lacks "$(</usr/share/mime/globs2)" slurm
}

# It builds what is committed, with the caches of this machine.
test_clone_builds_and_installs() {
    git clone -q "file://$top" 'a clone'
    XDG_CACHE_HOME=${cache_dir%/*} 'a clone/scripts/install'
    DESTDIR=$here/staged cmake --install 'a clone/build/release' --prefix /usr
    rm -rf 'a clone'
    sample train.log
    "$HOME/.local/bin/tracefold" --export report.pdf train.log
    contains "$(pdftotext report.pdf -)" model.py
    contains "$(staged/usr/bin/tracefold --summary train.log)" model.py:48
    desktop-file-validate staged/usr/share/applications/tracefold.desktop
}

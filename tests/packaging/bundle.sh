# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The tarball, without a display.
# shellcheck disable=SC2154 # scripts/test-packages sets the variables

unpack_bundle() {
    bundle="$scratch/unpacked here"
    tracefold=$bundle/bin/tracefold
    mkdir "$bundle"
    tar -C "$bundle" --strip-components=1 -xf "$top"/build/package/tracefold-*.tar.xz
}

# traced ARGUMENT...: runs the bundle, and writes to ./calls what it asked of the file system.
traced() { strace -f -qq -e trace=%file -o calls "$tracefold" "$@"; }

# The libraries that were opened once the launcher's shell had given way to the loader.
opened_libraries() {
    sed -n '/execve("[^"]*lib\/tracefold\/tracefold"/,$p' calls | grep -v ' = -1 ' |
        sed -nE 's/.*openat\([^"]*"([^"]*\.so(\.[0-9]+)*)".*/\1/p'
}

# only_from_bundle LIBRARIES: the list, a path on each line, has the C library and nothing foreign.
only_from_bundle() {
    contains "$1" "$bundle/lib/tracefold/libc.so.6"
    same "$(grep -vF "$bundle/lib/tracefold/" <<<"$1")" ''
}

stayed_in_bundle() {
    only_from_bundle "$(opened_libraries)"
    lacks "$(<calls)" "$cache_dir"
    lacks "$(<calls)" "\"$top/"
}

test_bundle_runs_through_links_in_a_bare_environment() {
    sample train.log
    ln -s "$tracefold" first
    ln -s first second
    contains "$(env -i ./second --summary train.log 2>errors)" model.py:48
    contains "$(env -i PATH="$PWD" LC_ALL=xx_XX.GBK second --summary train.log 2>>errors)" model.py:48
    same "$(<errors)" ''
}

test_bundle_runs_from_an_awkward_folder() {
    cp -al "$bundle" "日志 a:b;'c"
    contains "$("./日志 a:b;'c/bin/tracefold" --version)" racefold
}

test_bundle_says_when_its_launcher_was_copied_out() {
    install -D "$tracefold" bin/tracefold
    exits_with 2 bin/tracefold --version 2>errors
    contains "$(<errors)" 'Move the whole folder'
}

test_bundle_keeps_exit_codes_and_standard_input() {
    sample train.log 'a  b*.log'
    exits_with 0 "$tracefold" --summary 'a  b*.log'
    exits_with 1 "$tracefold" --summary --check - <'a  b*.log'
    exits_with 2 "$tracefold" --summary missing.log
    same "$(printf 'a\nb\na\n' | "$tracefold" --count a -)" 2
    exits_with 2 "$tracefold" 'a  b*.log' 2>errors
    contains "$(<errors)" 'there is no display'
}

test_bundle_needs_no_root() {
    local as_user=()
    if ((EUID == 0)); then
        chmod 755 "$scratch" "$here"
        chown nobody "$HOME"
        as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
    fi
    sample ranks.log
    as_user+=(env -i HOME="$HOME" PATH=/usr/bin:/bin)
    "${as_user[@]}" "$bundle/install"
    contains "$("${as_user[@]}" "$HOME/.local/bin/tracefold" --summary ranks.log)" attention.py:34
    "${as_user[@]}" "$HOME/.local/lib/tracefold/uninstall"
    same "$(leftovers)" ''
}

test_bundle_loads_only_its_own_libraries() {
    sample train.log
    # As conda and a cluster's modules set them.
    local host
    host=/usr/lib/$(gcc -print-multiarch)
    export LD_LIBRARY_PATH=$host QT_PLUGIN_PATH=$cache_dir QT_QPA_PLATFORM_PLUGIN_PATH=$cache_dir
    traced --export report.pdf train.log
    contains "$(opened_libraries)" plugins/platforms/libqoffscreen.so
    stayed_in_bundle
    traced --import train.log
    contains "$(opened_libraries)" plugins/sqldrivers/libqsqlite.so
    stayed_in_bundle
}

test_bundle_does_not_name_the_machine_that_built_it() {
    same "$(grep -rlF -e "$cache_dir" -e "$top/" "$bundle")" ''
}

test_bundle_has_its_own_character_sets() {
    mkdir job
    sample train.log job/训练.log
    sample build.log job/build.log
    cmake -E tar cf job.zip --format=zip job
    contains "$(LC_ALL=C traced --json job.zip)" 训练.log
    contains "$(grep -m 1 'openat.*gconv-modules' calls)" "$bundle/lib/tracefold/gconv"
    stayed_in_bundle
}

test_bundle_speaks_chinese() {
    sample train.log
    LC_ALL=zh_CN.UTF-8 traced --summary train.log >summary
    grep -qP '\p{Han}' summary
    contains "$(grep -v ' = -1 ' calls)" "$bundle/lib/tracefold/translations/qtbase_zh_CN.qm"
}

test_bundle_speaks_tls_and_checks_certificates() {
    openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out certificate 2>/dev/null
    background openssl s_server -www -accept 127.0.0.1:0 -key key -cert certificate >server
    eventually grep -q ACCEPT server
    local port
    port=$(sed -n 's/^ACCEPT .*://p' server)
    exits_with 2 traced --import "gitlab+https://localhost:$port/team/app" 2>errors
    contains "$(<errors)" self-signed
    contains "$(<calls)" '"/etc/ssl/certs'
    stayed_in_bundle
}

test_bundle_writes_a_pdf_where_fontconfig_is_not_installed() {
    sample train.log
    strace -f -qq -o calls -P /etc/fonts/fonts.conf -P /usr/share/fonts -e inject=%file:error=ENOENT \
        "$tracefold" --export report.pdf train.log 2>errors
    same "$(<errors)" ''
    contains "$(pdftotext report.pdf -)" model.py
    contains "$(cat "$HOME"/.cache/fontconfig/* | tr -d '\0')" "$bundle/lib/tracefold/fonts"
}

test_bundle_has_a_licence_for_every_library() {
    local owners file package count=0
    owners=$(XDG_CACHE_HOME=${cache_dir%/*} "$top/packaging/bundle/fetch")/owners
    while read -r file; do
        package=$(grep -F -m 1 "/${file##*/}"$'\t' "$owners" | cut -f 2)
        [[ -s $bundle/share/doc/tracefold/bundled/$package.copyright ]] || fail "$file has no licence"
        ((++count))
    done < <(find "$bundle/lib" -type f \( -name 'lib*.so*' -o -name '*.ttf' -o -name '*.qm' \))
    ((count > 100))
}

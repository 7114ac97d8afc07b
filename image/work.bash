# shellcheck shell=bash
# Messages, and a working folder that goes however the script ends.

PATH+=:/usr/sbin:/sbin
umask 022

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

refuse() {
    say "$@"
    exit 2
}

# Each argument is COMMAND:PACKAGE.
need_commands() {
    local each missing=()
    for each in "$@"; do
        command -v "${each%:*}" >/dev/null || missing+=("${each#*:}")
    done
    ((${#missing[@]} == 0)) || refuse "first run: sudo apt-get install ${missing[*]}"
}

# The flag F has the kernel hold the emulator open, so that it need not be copied into the image.
need_arm() {
    [[ $(uname -m) == aarch64 ]] || grep -qs '^flags:.*F' /proc/sys/fs/binfmt_misc/qemu-aarch64 ||
        refuse "this computer can't run ARM programs yet. Run: sudo apt-get install" \
            "qemu-user-static binfmt-support && sudo update-binfmts --enable qemu-aarch64"
}

# Sets $work to a new folder inside $1.
work_in() {
    work=$(mktemp -d "$1/.${0##*/}.XXXXXX") || refuse "can't write in $1."
    trap clear_up EXIT
    trap 'exit 130' INT TERM HUP
}

# Start a command in a session that can be ended as one. Linux shares the processor equally among
# sessions, which would undo the caller's `nice` unless the session is given it too.
start() {
    setsid sh -c 'nice 2>/dev/null >/proc/self/autogroup; exec "$@"' sh "$@" </dev/null &
    running=$!
}

# Run a long command so that a signal is acted on at once, and not when the command ends.
step() {
    local status=0
    start "$@"
    wait "$running" || status=$?
    running=
    return "$status"
}

# Mounts exist only in the namespace of image/enter, and end with it, as its loop device does.
clear_up() {
    local status=$?
    trap '' INT TERM HUP
    if [[ -n ${running:-} ]]; then
        kill -KILL -- "$running" "-$running" 2>/dev/null || true
        wait "$running" 2>/dev/null || true
    fi
    rm -rf --one-file-system "$work"
    ((status == 0 || status == 2)) || say "stopped before the end."
}

# shellcheck shell=bash
# Installs what is missing, and nothing else. Sourced by the other scripts, which set $root.
# Standard input and output belong to the program, so everything here reports on stderr.

venv="${root:?}/.venv"

RUN_PACKAGES=(alsa-utils ca-certificates espeak-ng libasound2-plugins libatomic1 libportaudio2)

say() { printf 'voicecompanion set-up: %s\n' "$*" >&2; }

fail() {
    say "$@"
    exit 1
}

missing_packages() {
    local package
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            printf '%s\n' "$package"
    done
}

apt_install() {
    local as_root=()
    command -v apt-get >/dev/null || return 1
    if [[ $(id -u) == 0 ]]; then
        say "installing system packages: $*"
    else
        command -v sudo >/dev/null || return 1
        say "using sudo to install system packages: $*"
        as_root=(sudo)
    fi
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get -qq update || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq -y --no-install-recommends -o DPkg::Lock::Timeout=120 install "$@"
}

# Typed play needs none of these, so a failure is a warning. It is remembered, or every start
# with no network would wait for apt again.
want_packages() {
    local missing tried="$venv/.packages-tried"
    if ! command -v dpkg-query >/dev/null; then
        [[ -e $venv/.installed ]] ||
            say "this is not Debian, so install PortAudio and eSpeak NG yourself."
        return
    fi
    # shellcheck disable=SC2207  # package names hold no spaces, and macOS has no mapfile
    missing=($(missing_packages "$@"))
    ((${#missing[@]})) || return 0
    if [[ $(cat "$tried" 2>/dev/null) == "${missing[*]}" ]] || ! apt_install "${missing[@]}"; then
        say "sound may not work until you run: sudo apt-get install ${missing[*]}"
        printf '%s\n' "${missing[*]}" >"$tried"
    fi
}

need_packages() {
    local missing
    command -v dpkg-query >/dev/null || return 0
    # shellcheck disable=SC2207
    missing=($(missing_packages "$@"))
    ((${#missing[@]} == 0)) || apt_install "${missing[@]}" ||
        fail "can't go on until you run: sudo apt-get install ${missing[*]}"
}

find_python() {
    local python
    for python in python3 python3.13 python3.12 python3.11; do
        if "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            printf '%s\n' "$python"
            return
        fi
    done
    return 1
}

make_venv() {
    local python
    "$venv/bin/python" -c 'import pip' 2>/dev/null && return
    [[ $(getconf LONG_BIT) == 64 ]] ||
        fail "the recognisers need a 64-bit system. On a Pi, install Raspberry Pi OS (64-bit)."
    find_python >/dev/null || apt_install python3 python3-venv || true
    # Ubuntu 22.04's own Python is too old, but it offers a newer one beside it.
    find_python >/dev/null || apt_install python3.11-venv || true
    python=$(find_python) ||
        fail "Python 3.11 or later is needed, with its venv module: sudo apt-get install python3-venv"
    say "making a virtual environment in $venv"
    "$python" -m venv --clear "$venv" || fail "can't make a virtual environment in $venv"
}

pip_install() {
    (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        --prefer-binary --editable "$1")
}

# What an installation depends on: a pull, a moved folder or a new Python each change it.
fingerprint() {
    printf '%s\n' "$root"
    cksum <"$root/pyproject.toml"
    "$venv/bin/python" -V 2>&1 || true
}

is_current() { [[ -x $venv/bin/voicecompanion && $(cat "$1" 2>/dev/null) == "$(fingerprint)" ]]; }

install_for_run() {
    is_current "$venv/.installed" && return
    say "installing Python packages. The first time, this takes a few minutes."
    if pip_install '.[piper]'; then
        fingerprint >"$venv/.installed"
    elif "$venv/bin/voicecompanion" --help >/dev/null 2>&1; then
        say "can't update the Python packages, so going on with those that are here."
    elif pip_install .; then
        say "Piper can't be installed here, so the referee will speak with eSpeak."
        fingerprint >"$venv/.installed"
    else
        fail "can't install the Python packages. Check the network and the free space, then try again."
    fi
}

# The extras are a comma-separated list, whose last is the name of the record kept of them.
install_extras() {
    local record="$venv/.installed-${1##*,}"
    is_current "$record" || is_current "$venv/.installed-dev" && return
    say "installing Python packages, with the extras $1."
    pip_install ".[$1]" || fail "can't install the Python packages."
    fingerprint >"$record"
}

# Two starts at once must not install over each other.
one_at_a_time() {
    (
        ! command -v flock >/dev/null || flock 9
        "$@"
    ) 9<"$root/scripts/setup.bash" </dev/null >&2
}

prepare_to_run() {
    is_current "$venv/.installed" || make_venv
    want_packages "${RUN_PACKAGES[@]}"
    install_for_run
}

prepare_to_test_quickly() {
    make_venv
    install_extras test
}

prepare_to_check_page() {
    local record="$root/node_modules/.installed" pinned
    (cd "$root" && "$venv/bin/python" -c 'import voicecompanion.board') 2>/dev/null ||
        prepare_to_test_quickly
    command -v npm >/dev/null || apt_install nodejs npm ||
        fail "Node.js 18 or later is needed, with npm: sudo apt-get install nodejs npm"
    pinned=$(cat "$root"/package{,-lock}.json | cksum)
    [[ $(cat "$record" 2>/dev/null) == "$pinned" ]] && return
    say "installing the page's checkers."
    (cd "$root" && npm ci --include=dev --ignore-scripts --no-audit --no-fund) ||
        fail "can't install the page's checkers."
    printf '%s\n' "$pinned" >"$record"
}

# Debian won't install PipeWire's ALSA plug-in beside PulseAudio, and the room needs both.
unpack_pipewire_alsa() {
    [[ -d $venv/pipewire-alsa ]] ||
        (cd "$venv" && apt-get -qq download pipewire-alsa &&
            dpkg-deb --extract pipewire-alsa_*.deb pipewire-alsa && rm pipewire-alsa_*.deb) ||
        fail "can't download the package pipewire-alsa."
}

prepare_to_test() {
    local packages=("${RUN_PACKAGES[@]}" ffmpeg flite git pulseaudio pulseaudio-utils strace systemd util-linux)
    packages+=(e2fsprogs fdisk gcc iproute2 libasound2-dev libc6-dev xz-utils)
    command -v chromium >/dev/null || command -v chromium-browser >/dev/null || packages+=(chromium)
    [[ -z ${CI:-} ]] || packages+=(festival festvox-kallpc16k festvox-kdlpc16k miscfiles wamerican)
    [[ -z ${CI:-} ]] || packages+=(dbus kodi libgl1-mesa-dri mpv mpv-mpris vlc-bin vlc-plugin-base xvfb)
    [[ -z ${CI:-} ]] || packages+=(firefox-esr webkit2gtk-driver)
    # On a desktop these would replace its sound server, so there their tests skip without them.
    [[ -z ${CI:-} ]] || packages+=(pipewire pipewire-pulse wireplumber)
    make_venv
    need_packages "${packages[@]}"
    [[ -z ${CI:-} ]] || unpack_pipewire_alsa
    install_extras piper,test,dev
    # PyTorch is large, and only the trials of training need it.
    [[ -z ${CI:-} ]] || "$venv/bin/python" -c 'import torch' 2>/dev/null || pip_install '.[training]'
    fingerprint >"$venv/.installed"
}

# A second environment, in which every direct dependency is as old as pyproject.toml allows.
prepare_floors() {
    prepare_to_test
    "$venv/bin/uv" venv --quiet --allow-existing --python "$venv/bin/python" "$venv-floors"
    (cd "$root" && "$venv/bin/uv" pip install --quiet --python "$venv-floors" --upgrade \
        --resolution lowest-direct --editable '.[piper,test,dev]')
}

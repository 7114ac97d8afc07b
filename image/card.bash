# shellcheck shell=bash
# A card's image, as its front (the partition table and the boot partition, which stay as they are)
# and its system (the second partition). None of this needs root. It uses work.bash.

WANTED="Use Raspberry Pi OS Lite (64-bit), Trixie, as .img or .img.xz."

unpacked() { xz --decompress --stdout --force -- "$1"; }

unpacked_size() {
    if [[ $1 == *.xz ]]; then
        xz --robot --list -- "$1" 2>/dev/null | awk '$1 == "totals" { print $5 }'
    else
        stat --dereference --format=%s -- "$1"
    fi
}

# number_at FILE OFFSET BYTES
number_at() {
    { unpacked "$1" 2>/dev/null || true; } | od -An --endian=little -j"$2" -N"$3" -tu"$3" 2>/dev/null |
        tr -d ' '
}

partition_type() { number_at "$1" $((434 + 16 * $2)) 1; }
system_start() { echo $(($(number_at "$1" 470 4) * 512)); }
system_size() { echo $(($(number_at "$1" 474 4) * 512)); }

check_layout() {
    local types
    [[ $(number_at "$1" 510 2) == $((0xAA55)) ]] || refuse "$1 is not a card's image. $WANTED"
    types=$(for number in 1 2 3 4; do partition_type "$1" "$number"; done | xargs)
    [[ $types == "$((0x0C)) $((0x83)) 0 0" ]] ||
        refuse "$1 does not have a Pi's two partitions. $WANTED"
    (($(unpacked_size "$1") + 0 >= $(system_start "$1") + $(system_size "$1"))) ||
        refuse "$1 is cut short. Download it again."
}

# split_card IMAGE FRONT SYSTEM
split_card() {
    # shellcheck disable=SC2016
    step bash -o pipefail -c 'xz --decompress --stdout --force -- "$1" | {
        copy() { dd of="$1" count="$2" bs=64K iflag=fullblock,count_bytes conv=sparse status=none; }
        copy "$2" "$4" && copy "$3" "$5" && cat >/dev/null
    }' - "$@" "$(system_start "$1")" "$(system_size "$1")" || refuse "can't unpack $1."
}

file_in() { debugfs -R "cat $2" "$1" 2>/dev/null; }

check_system() {
    local processor release
    processor=$(file_in "$1" /usr/bin/dpkg | od -An -j18 -N1 -tx1 2>/dev/null | tr -d ' ') || true
    case $processor in
    b7) ;;
    28) refuse "that is a 32-bit system, on which the recognisers don't run. $WANTED" ;;
    *) refuse "that is not a system for a Raspberry Pi. $WANTED" ;;
    esac
    release=$(file_in "$1" /usr/lib/os-release | sed -n 's/^VERSION_CODENAME=//p')
    [[ $release == trixie ]] || refuse "that system is ${release:-of no known release}. $WANTED"
    [[ -n $(file_in "$1" /etc/cloud/cloud.cfg) ]] ||
        refuse "that Trixie has no cloud-init to set up its Wi-Fi. Download a later one."
}

# grow_system SYSTEM BYTES
grow_system() {
    check_files_of "$1"
    truncate --size="+$2" "$1"
    step resize2fs "$1" &>/dev/null || refuse "the image's file system can't be grown."
}

check_files_of() {
    # Status 1 means that it has tidied something.
    step e2fsck -fp "$1" >/dev/null || (($? == 1)) || refuse "the image's file system is damaged."
}

# join_card FRONT SYSTEM: FRONT becomes the whole card. The disk's identifier is kept, since the
# kernel's command line and fstab find the partitions by it.
join_card() {
    check_files_of "$2"
    debugfs -w -R 'set_super_value last_mounted /' "$2" 2>/dev/null # or it would name our folder
    step dd if="$2" of="$1" seek="$(system_start "$1")" bs=64K oflag=seek_bytes conv=sparse status=none
    echo ",$(($(stat --format=%s "$2") / 512))" | sfdisk --quiet --no-reread --no-tell-kernel -N 2 "$1"
    rm "$2"
}

# shellcheck shell=bash
# Shared by the scripts in this folder. Whatever they say goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# atLeast NAME VERSION COMMAND...: stops unless COMMAND prints that version or a later one.
atLeast() {
    local found
    found=$("${@:3}" 2>/dev/null | grep -Eom1 '[0-9]+(\.[0-9]+)*' || true)
    if ! printf '%s\n' "$2" "$found" | sort -CV; then
        echo "Hillock needs $1 $2 or later on the PATH, and found ${found:-none}." >&2
        exit 1
    fi
}

# need JOB...: checks the tools that Debian 12 is too old for, and installs what packages.txt lists for those jobs.
need() {
    atLeast GCC 16 "${CXX:-c++}" -dumpversion
    atLeast CMake 4.4 cmake --version
    atLeast Node.js 26 node --version

    local jobs=" $* " job package wanted=() missing=() sudo=()
    while read -r job package; do
        if [[ $jobs == *" $job "* ]]; then wanted+=("$package"); fi
    done <"$root/scripts/packages.txt"

    if ! grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release; then
        echo "This is not Debian 12, so nothing is installed for you. Hillock needs the like of: ${wanted[*]}" >&2
        return
    fi
    for package in "${wanted[@]}"; do
        if ! dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then return; fi
    if ((EUID != 0)); then sudo=(sudo); fi
    echo "Installing${sudo[*]:+, with sudo}: ${missing[*]}" >&2
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# build PRESET [TARGET...]
build() {
    cmake -S "$root" --preset "$1" --log-level=WARNING >&2
    cmake --build "$root/build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:2}" >&2
}

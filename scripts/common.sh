# shellcheck shell=bash
# Shared by the scripts in this folder. Whatever they say goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# need JOB...: installs the packages that packages.txt lists for those jobs.
need() {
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

# shellcheck shell=bash

# shellcheck disable=SC2034 # The scripts in .ci use it.
lint_packages=(clang clang-format clang-tidy shellcheck)

# Installs whichever of the named Debian packages are missing, and says which.
install_packages() (
    if ! command -v dpkg-query >/dev/null; then
        echo "Not a Debian system. If the build fails, install the equivalents of: $*"
        return
    fi
    # Scripts that run side by side take turns, as apt refuses a second caller.
    exec 9<"${BASH_SOURCE[0]}"
    flock 9
    local package missing=() as_root=()
    for package in "$@"; do
        if ! dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed'; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ((EUID != 0)); then
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" </dev/null 9<&-
) >&2

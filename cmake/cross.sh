# shellcheck shell=bash
# Builds for other systems. It is sourced by `run`, after packages.sh, with $root and $build set.
# shellcheck disable=SC2154

# Debian's sources of the libraries that are not only headers.
player_sources=(fmtlib zlib libspng libogg libvorbis)
windows_sources=(glfw3 imgui pugixml libzstd libwebp nlopt cpp-httplib)
emscripten_version=4.0.9
web_needs="The browser's player needs Emscripten 4 or later: put its em++ on the path, or install \
micromamba, which will fetch it."

# Unpacks each into build/sources/NAME. It has package lists of its own, so it needs no root, and
# the system need not list source archives.
fetch_sources() (
    local name missing=() sources=$build/sources
    for name in "$@"; do
        [[ -d $sources/$name ]] || missing+=("$name")
    done
    ((${#missing[@]} > 0)) || return 0
    install_packages dpkg-dev
    mkdir -p "$sources/apt/lists/partial"
    cd "$sources/apt" || return
    # shellcheck disable=SC2016 # These are apt's fields.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' \
        'Created-By: Packages' 'Component: main' | sort -u >sources.list
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update
    for name in "${missing[@]}"; do
        "${apt[@]}" source --only-source --download-only "$name"
        rm -rf unpacked
        dpkg-source --no-copy --no-check -x "$name"_*.dsc unpacked >/dev/null
        mv unpacked "$sources/$name"
    done
) >&2

# cross_compile SYSTEM "TARGETS" CONFIGURE...: what it makes of the player goes in build/players.
# Each target is one file, which is quickest from nothing.
cross_compile() {
    if [[ ! -f $build/$1/build.ninja ]]; then
        "${@:3}" -S "$root" -B "$build/$1" -G Ninja -DGHOSTLINE_SOURCES="$build/sources" \
            -DGHOSTLINE_UNITY=targets -DGHOSTLINE_PLAYERS="$build/players" \
            -DGHOSTLINE_WERROR="${GHOSTLINE_WERROR:-OFF}"
    fi
    # shellcheck disable=SC2086
    cmake --build "$build/$1" --target $2
} >&2

compile_for_windows() {
    install_packages g++-mingw-w64-x86-64-posix
    fetch_sources "${player_sources[@]}" "${windows_sources[@]}"
    cross_compile windows "$*" cmake --toolchain "$root/cmake/windows/MinGW.cmake"
}

# Debian's is too old for C++20's ranges.
has_emscripten() { em++ --version 2>/dev/null | grep -qE '\) ([4-9]|[1-9][0-9])[.]'; }

can_compile_for_web() {
    [[ -d $build/emscripten ]] || has_emscripten || command -v micromamba >/dev/null
}

compile_for_web() (
    if ! can_compile_for_web; then
        echo "$web_needs" >&2
        exit 2
    fi
    if ! has_emscripten; then
        if [[ ! -x $build/emscripten/bin/em++ ]]; then
            micromamba create --yes --quiet --prefix "$build/emscripten" --channel conda-forge \
                "emscripten=$emscripten_version" >&2
        fi
        export PATH=$build/emscripten/bin:$PATH
    fi
    fetch_sources "${player_sources[@]}"
    cross_compile web ghostline-player emcmake cmake
)

# shellcheck shell=sh
# What the scripts share: finding the checkout, installing packages and building.
# Every script that sources this is one folder below the top of the checkout.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

say() {
    printf '%s\n' "$*" >&2
}

# A row for each need: who has it, how to tell that it is met, and then its packages on Debian and
# Ubuntu, Fedora, Arch, Homebrew and MSYS2. A dash is no package; a lone plus joins two.
needs() {
    cat <<'TABLE'
play     compiler:cc         gcc+libc6-dev     gcc              gcc          -          gcc:p
play     program:make        make              make             make         -          make+ninja:p
play     program:cmake       cmake             cmake            cmake        cmake      cmake:p
play     program:pkg-config  pkg-config        pkgconf          pkgconf      pkgconf    pkgconf:p
play     library:jansson     libjansson-dev    jansson-devel    jansson      jansson    jansson:p
play     library:libutf8proc libutf8proc-dev   utf8proc-devel   libutf8proc  utf8proc   libutf8proc:p
play     library:libenet     libenet-dev       enet-devel       enet         enet       enet:p
play     library:expat       libexpat1-dev     expat-devel      expat        expat      expat:p
play     library:vorbisfile  libvorbis-dev     libvorbis-devel  libvorbis    libvorbis  libvorbis:p
play     library:sdl2        libsdl2-dev       SDL2-devel       sdl2         sdl2       SDL2:p
play     library:SDL2_image  libsdl2-image-dev SDL2_image-devel sdl2_image   sdl2_image SDL2_image:p
play     library:SDL2_mixer  libsdl2-mixer-dev SDL2_mixer-devel sdl2_mixer   sdl2_mixer SDL2_mixer:p
play     library:SDL2_ttf    libsdl2-ttf-dev   SDL2_ttf-devel   sdl2_ttf     sdl2_ttf   SDL2_ttf:p
test     library:cmocka      libcmocka-dev     libcmocka-devel  cmocka       cmocka     cmocka:p
coverage program:gcovr       gcovr             gcovr            gcovr        gcovr      gcovr:p
fuzz     fuzzer:clang        clang+libclang-rt-dev clang+compiler-rt clang+compiler-rt llvm -
pictures program:ffmpeg      ffmpeg        ffmpeg-free   ffmpeg       ffmpeg     ffmpeg:p
pictures program:gifsicle    gifsicle      gifsicle      gifsicle     gifsicle   gifsicle:p
measure  library:xtst        libxtst-dev    libXtst-devel        libxtst          - -
measure  library:xdamage     libxdamage-dev libXdamage-devel     libxdamage       - -
measure  program:Xvfb        xvfb           xorg-x11-server-Xvfb xorg-server-xvfb - -
measure  program:openbox     openbox        openbox              openbox          - -
measure  program:xdotool     xdotool        xdotool              xdotool          - -
measure  program:wizznic     wizznic        - - - -
measure  program:gweled      gweled         - - - -
measure  program:blockattack blockattack    - - - -
packages program:dpkg-shlibdeps        dpkg-dev           - - - -
packages program:file                  file               - - - -
packages program:lintian               lintian            - - - -
packages program:appstreamcli          appstream          - - - -
packages program:desktop-file-validate desktop-file-utils - - - -
windows  program:x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32 - - - -
windows  program:x86_64-w64-mingw32-g++ g++-mingw-w64-x86-64-win32 - - - -
windows  program:cmake       cmake      - - - -
windows  program:ninja       ninja-build - - - -
windows  program:pkg-config  pkg-config - - - -
windows  program:dpkg-source dpkg-dev+xz-utils - - - -
wine     program:wine        wine+wine64 wine wine - -
web      program:cmake        cmake             - - - -
web      program:ninja        ninja-build       - - - -
web      program:pkg-config   pkg-config        - - - -
web      program:dpkg-source  dpkg-dev+xz-utils - - - -
web      program:node         nodejs            - - - -
web      program:rsvg-convert librsvg2-bin      - - - -
browser  program:chromium     chromium          - - - -
node     program:npm          npm  nodejs-npm  npm  node  nodejs:p
lint     program:clang-format clang-format clang-tools-extra clang clang-format clang-tools-extra:p
lint     program:clang-tidy  clang-tidy    clang-tools-extra clang llvm         clang-tools-extra:p
lint     program:shellcheck  shellcheck    ShellCheck    shellcheck   shellcheck -
lint     program:flake8      flake8        python3-flake8 flake8      flake8     python-flake8:p
lint     program:mypy        mypy          python3-mypy  mypy         mypy       mypy:p
lint     types:numpy         python3-numpy python3-numpy python-numpy numpy      python-numpy:p
TABLE
}

is_met() {
    case $1 in
    compiler:*) echo '#include <stdio.h>' | "${CC:-cc}" -E - ;;
    fuzzer:*) ls "$("${1#*:}" -print-runtime-dir)"/libclang_rt.fuzzer* ;;
    program:*) command -v "${1#*:}" ;;
    library:*) pkg-config --exists "${1#*:}" ;;
    types:*) mypy --cache-dir "$root/.mypy_cache" -c "import ${1#*:}" ;;
    esac >/dev/null 2>&1
}

# Lists the rows of the given groups whose needs are not met.
unmet_needs() {
    needs | while read -r group probe packages; do
        case " $* " in
        *" $group "*) is_met "$probe" </dev/null || echo "$packages" ;;
        esac
    done
}

# packages_in ROWS COLUMN prints one system's packages on a line.
packages_in() {
    echo "$1" | awk -v column="$2" '$column != "-" && !seen[$column]++ { print $column }' |
        tr '\n' ' ' | sed -e 's/\([^+]\)+\([^+]\)/\1 \2/g' -e 's/ $//'
}

install_with_apt() {
    wanted=
    # Without pkg-config every library looks missing, so dpkg has the last word.
    for package in $1; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            wanted="$wanted $package"
    done
    [ -n "$wanted" ] || return 0
    say "Installing what is missing:$wanted"
    as_root=
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            say "There is no sudo here. As root, run: apt-get install$wanted"
            exit 1
        fi
        as_root=sudo
    fi
    # One broken third-party source fails the update, though Debian's own lists are fine.
    $as_root apt-get update -qq >&2 || say "Some package lists could not be updated."
    # shellcheck disable=SC2086 # a list of words
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $wanted >&2
}

# require GROUP... installs what is missing on Debian and Ubuntu. Elsewhere it names it and stops.
require() {
    unmet=$(unmet_needs "$@")
    [ -n "$unmet" ] || return 0
    if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        install_with_apt "$(packages_in "$unmet" 1)"
        return
    fi
    say "Some packages are missing. Install them, then run this again."
    say "  Fedora:   sudo dnf install $(packages_in "$unmet" 2)"
    say "  Arch:     sudo pacman -S --needed $(packages_in "$unmet" 3)"
    say "  Homebrew: xcode-select --install; brew install $(packages_in "$unmet" 4)"
    say "  MSYS2:    pacman -S --needed pactoys; pacboy -S --needed $(packages_in "$unmet" 5)"
    exit 1
}

# Installs what package-lock.json lists in node_modules/, unless that is up to date.
require_node_packages() {
    require node
    cmp -s "$root/package-lock.json" "$root/node_modules/.installed" && return
    (cd "$root" && npm ci --no-audit --no-fund >&2)
    cp "$root/package-lock.json" "$root/node_modules/.installed"
}

# Emscripten takes some flags, such as -lSDL2_mixer, as a wish for its own port of a library, which it
# downloads. With a folder for ports that can't be made, it fails before it tries.
forbid_ports() {
    export EM_PORTS=/dev/null/emscripten-ports-are-forbidden
}

# configure FOLDER OPTION... is quiet unless something is wrong.
configure() {
    folder=$1
    shift
    cmake -S "$root" -B "$folder" --log-level=WARNING "$@" >/dev/null
}

# build FOLDER [--target NAME] leaves standard output to the program that is run next.
build() {
    folder=$1
    shift
    cmake --build "$folder" --parallel "$cores" "$@" >&2
}

# run_tests FOLDER CTEST_OPTION...
run_tests() (
    cd "$1" || exit
    shift
    ctest --output-on-failure --no-tests=error --timeout 300 --parallel "$cores" "$@"
)

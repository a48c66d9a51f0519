# shellcheck shell=sh
# Shared by run, tests/run and .ci/run: installs packages and builds. It prints only to stderr and
# never reads stdin, since both may belong to a piped `./run solve`.

# group, how to tell that it is there, then its package under apt, dnf, pacman and brew.
PACKAGES='
program  command:cc          gcc               gcc                 gcc          -
program  header:stdio.h      libc6-dev         glibc-devel         glibc        -
program  command:pkg-config  pkg-config        pkgconf-pkg-config  pkgconf      pkgconf
program  command:meson       meson             meson               meson        meson
program  command:ninja       ninja-build       ninja-build         ninja        ninja
program  library:ncursesw    libncurses-dev    ncurses-devel       ncurses      ncurses
program  library:yaml-0.1    libyaml-dev       libyaml-devel       libyaml      libyaml
program  library:libutf8proc libutf8proc-dev   utf8proc-devel      libutf8proc  utf8proc
program  library:libunibreak libunibreak-dev   libunibreak-devel   libunibreak  libunibreak
program  library:jansson     libjansson-dev    jansson-devel       jansson      jansson
tests    library:cmocka      libcmocka-dev     libcmocka-devel     cmocka       cmocka
tests    command:c++         g++               gcc-c++             gcc          -
tests    command:dot         graphviz          graphviz            graphviz     graphviz
tests    command:xmllint     libxml2-utils     libxml2             libxml2      -
tests    command:tmux        tmux              tmux                tmux         tmux
lint     command:git         git               git                 git          git
lint     command:clang-format clang-format     clang-tools-extra   clang        clang-format
lint     command:clang-tidy  clang-tidy        clang-tools-extra   clang        llvm
lint     command:shellcheck  shellcheck        ShellCheck          shellcheck   shellcheck
lint     command:flake8      flake8            python3-flake8      flake8       flake8
lint     command:mypy        mypy              python3-mypy        mypy         mypy
lint     command:yamllint    yamllint          yamllint            yamllint     yamllint
windows  command:x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32 mingw64-gcc mingw-w64-gcc mingw-w64
wine     command:wine        wine              wine                wine         -
font     file:/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf fonts-dejavu-core - - -
browser  command:chromium    chromium          chromium            chromium     -
processor command:qemu-x86_64 qemu-user        qemu-user           qemu-user    -
'

# For .ci/toolchains: a name, the compiler, then packages of conda-forge. The old ones are those of
# Ubuntu 20.04. Versions are fixed, so that a new release cannot fail an unrelated change.
# shellcheck disable=SC2034 # read by that script
TOOLCHAINS='
old   x86_64-conda-linux-gnu-gcc gcc_linux-64=9 python=3.8 yaml=0.2.2 ncurses=6.2 libutf8proc=2.5
clang clang                      clang=23 cmocka=2.0 meson=1.12 ncurses=6.6
gcc   x86_64-conda-linux-gnu-gcc gcc_linux-64=16 cmocka=2.0 jansson=2.15 libutf8proc=2.11
'

# Homebrew keeps its ncurses, and the llvm that has clang-tidy, out of the usual places. They go
# last, so that Apple's compiler is still the one that is found.
for kegs in /opt/homebrew/opt /usr/local/opt; do
    export PKG_CONFIG_PATH="${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$kegs/ncurses/lib/pkgconfig"
    export PATH="$PATH:$kegs/llvm/bin"
done

is_present() {
    case $1 in
    command:*) command -v "${1#*:}" ;;
    file:*) [ -f "${1#*:}" ] ;;
    header:*) echo "#include <${1#*:}>" | cc -E - ;;
    library:*) pkg-config --exists "${1#*:}" ;;
    esac >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# missing MANAGER GROUP...
missing() {
    manager=$1
    shift
    echo "$PACKAGES" | while read -r group check apt dnf pacman brew; do
        case " $* " in *" ${group:-none} "*) ;; *) continue ;; esac
        is_present "$check" && continue
        case $manager in
        dnf) echo "$dnf" ;;
        pacman) echo "$pacman" ;;
        brew) [ "$brew" = - ] || echo "$brew" ;;
        *) echo "$apt" ;;
        esac
    done | sort -u | tr '\n' ' '
}

# need GROUP...
need() {
    for manager in apt-get dnf pacman brew none; do
        is_present "command:$manager" && break
    done
    packages=$(missing "$manager" "$@")
    [ -n "$packages" ] || return 0
    if [ "$manager" = none ]; then
        echo "Please install these (Debian's names), then try again: $packages" >&2
        return 1
    fi
    echo "Installing with $manager: $packages" >&2
    # shellcheck disable=SC2086 # a list of words
    case $manager in
    apt-get)
        as_root apt-get update -qq || true # one dead source should not stop the others
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
        ;;
    dnf) as_root dnf install -y $packages ;;
    pacman) as_root pacman -S --needed --noconfirm $packages ;;
    brew) brew install $packages ;;
    esac </dev/null >&2
}

# Says nothing unless the command fails.
quietly() {
    output=$("$@" 2>&1 </dev/null) || {
        echo "$output" >&2
        return 1
    }
}

# build SOURCE FOLDER TARGET [MESON OPTION...]
build() {
    source=$1 folder=$2 target=$3
    shift 3
    [ -f "$folder/build.ninja" ] || quietly meson setup "$@" "$folder" "$source"
    quietly ninja -C "$folder" "$target"
}

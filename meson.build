project('searchlab', 'c',
  version: '0.1.0',
  meson_version: '>= 0.53',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'])

source_root = meson.current_source_dir()
cc = meson.get_compiler('c')
add_project_arguments(
  '-DNCURSES_WIDECHAR',
  '-DSEARCHLAB_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wshadow', '-Wconversion', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla',
    '-Wformat-security', '-Wundef', '-Wwrite-strings',
    # So that a method which pairs an algorithm with the wrong kind of model does not compile.
    '-Werror=incompatible-pointer-types',
    # Most callbacks need only some of their interface's parameters.
    '-Wno-unused-parameter',
    # Whole-number constants are written as enumerators, and some are used with doubles.
    '-Wno-enum-float-conversion',
    # Labels are cut to fit their fields on purpose.
    '-Wno-format-truncation',
    # So that a public function can be inlined in its own file.
    '-fno-semantic-interposition',
    # A step must come out the same on every machine.
    '-ffp-contract=off'),
  language: 'c')
# Before version 10, gcc warns of correct code: `+=` on a byte, and a nested `{0}`.
if cc.get_id() == 'gcc' and cc.version().version_compare('< 10')
  add_project_arguments('-Wno-conversion', '-Wno-missing-field-initializers', language: 'c')
endif
# Under -std=c11, most C libraries declare the POSIX calls only when asked. The BSDs declare every
# call unless a standard is named, and then hide those outside it, such as flock.
if host_machine.system() == 'windows'
  add_project_arguments(
    # Windows' own printf lacks C99's formats, so MinGW's is used. gcc would still check the formats
    # as if it were not; the other builds check them.
    '-D__USE_MINGW_ANSI_STDIO=1', '-Wno-format', '-Wno-format-security',
    '-Wno-float-conversion', # MinGW's isinf() and isfinite() set it off
    '-Dgetc_unlocked=_getc_nolock',
    '-Wa,-muse-unaligned-vector-move', # gcc does not align Windows' stack for AVX2's vectors
    '-D_WIN32_WINNT=0x0601', # Windows 7
    language: 'c')
  # The program starts at wmain(), needs no DLL of MinGW's, and has as large a stack as on Linux.
  add_project_link_arguments('-municode', '-static', '-s', '-Wl,--stack,8388608', language: 'c')
elif not (host_machine.system().endswith('bsd') or host_machine.system() == 'dragonfly')
  add_project_arguments('-D_XOPEN_SOURCE=600', '-D_DEFAULT_SOURCE', '-D_DARWIN_C_SOURCE',
    language: 'c')
endif

if host_machine.system() == 'emscripten'
  add_project_arguments('-msimd128', language: 'c') # every browser that the page needs has vectors
  add_project_link_arguments('-msimd128', language: 'c')
endif

static = get_option('static')
libraries = [
  dependency('yaml-0.1', static: static),
  dependency('libutf8proc', static: static),
  dependency('libunibreak', static: static),
  dependency('jansson', static: static),
  cc.find_library('m', required: false),
]
if static
  # In case the machine that runs it has no terminal descriptions.
  terminfo = run_command('infocmp', '-0', '-q', '-Q2', 'xterm-256color', check: true).stdout()
  add_project_arguments('-DSEARCHLAB_TERMINFO="@0@"'.format(terminfo.strip()), language: 'c')
  add_project_link_arguments('-static', '-s', language: 'c')
endif

data_folder = get_option('datadir') / 'searchlab'

subdir('src')
if host_machine.system() == 'emscripten'
  subdir('src/web')
  subdir_done()
endif
program = executable('searchlab', 'src/cli/main.c', dependencies: core, install: true)
install_headers('assets/include/searchlab.h')

subdir('install')
subdir('tests/web')

# Its macros use GNU extensions, which the compiler overlooks only in a system header.
cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if cmocka.found()
  subdir('tests')
elif host_machine.system() == 'windows'
  subdir('tests/windows')
endif

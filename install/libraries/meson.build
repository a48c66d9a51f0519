# The script beside this file copies it to the folder that holds the libraries' sources.
project('libraries', 'c',
  meson_version: '>= 0.53',
  default_options: ['buildtype=release', 'warning_level=0', 'b_ndebug=true'])

# The keys are pkg-config's names. Users of a library need its `public` flags too.
libraries = {
  'yaml-0.1': {
    'version': '0.2.5',
    'folder': 'libyaml/src',
    'sources': ['api', 'loader', 'parser', 'reader', 'scanner'],
    'headers': ['libyaml/include/yaml.h'],
    'public': ['-DYAML_DECLARE_STATIC'],
    'private': ['-DYAML_VERSION_MAJOR=0', '-DYAML_VERSION_MINOR=2', '-DYAML_VERSION_PATCH=5',
      '-DYAML_VERSION_STRING="0.2.5"'],
  },
  'jansson': {
    'version': '2.14',
    'folder': 'jansson/src',
    'sources': ['dump', 'error', 'hashtable', 'hashtable_seed', 'load', 'memory', 'pack_unpack',
      'strbuffer', 'strconv', 'utf', 'value'],
    # Android's is the one ready-made configuration, and it suits any C99 compiler.
    'headers': ['jansson/src/jansson.h', 'jansson/android/jansson_config.h'],
    'public': ['-DJSON_HAVE_ATOMIC_BUILTINS=1'],
    'private': ['-DHAVE_STDINT_H', '-DHAVE_UNISTD_H'],
  },
  'libutf8proc': {
    'version': '2.9.0',
    'folder': 'utf8proc',
    'sources': ['utf8proc'],
    'headers': ['utf8proc/utf8proc.h'],
    'public': ['-DUTF8PROC_STATIC'],
  },
  'libunibreak': {
    'version': '6.1',
    'folder': 'libunibreak/src',
    'sources': ['eastasianwidthdef', 'linebreak', 'linebreakdata', 'linebreakdef', 'unibreakbase',
      'unibreakdef'],
    'headers': ['libunibreak/src/linebreak.h', 'libunibreak/src/unibreakbase.h'],
  },
}

# jansson includes this header, in which its own build would have put the flags above.
configure_file(output: 'jansson_private_config.h', configuration: configuration_data())

foreach name, library : libraries
  sources = []
  foreach source : library['sources']
    sources += library['folder'] / source + '.c'
  endforeach
  built = static_library(name.split('lib')[-1], sources,
    include_directories: include_directories('libyaml/include', 'jansson/android'),
    c_args: library.get('public', []) + library.get('private', []),
    install: true)
  install_headers(library['headers'])
  import('pkgconfig').generate(built,
    name: name, version: library['version'], extra_cflags: library.get('public', []))
endforeach

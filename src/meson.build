sources = []
subdir('base')
subdir('canvas')
subdir('search')
subdir('boards')
subdir('problems')
subdir('trace')
subdir('timeline')
subdir('lab')
subdir('lesson')
subdir('ui')
subdir('handout')
subdir('cli')

configure_file(output: 'paths.h',
  configuration: {'SEARCHLAB_DATA': '"@0@"'.format(get_option('prefix') / data_folder)})

includes = include_directories('.')

embedded = custom_target('embedded',
  output: 'embedded.c',
  depfile: 'embedded.d',
  command: [find_program('base/embed.py'), source_root, '@OUTPUT@', '@DEPFILE@'])
data = static_library('data', embedded,
  include_directories: includes,
  c_args: cc.get_supported_arguments('-Wno-overlength-strings'))

core = declare_dependency(
  link_with: static_library('searchlab', sources,
    include_directories: includes, dependencies: libraries, link_with: data),
  include_directories: includes,
  dependencies: libraries)

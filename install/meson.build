install_data('searchlab.bash', rename: 'searchlab',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions')
install_data('_searchlab', install_dir: get_option('datadir') / 'zsh' / 'site-functions')

# The man page and the schema's lists of names come from the program, so it must run here.
if meson.is_cross_build()
  install_data('../assets/lesson.schema.json', install_dir: data_folder)
else
  custom_target('schema',
    output: 'lesson.schema.json',
    command: [program, 'schema'],
    capture: true,
    install: true,
    install_dir: data_folder)
  custom_target('man',
    input: 'searchlab.1.in',
    output: 'searchlab.1',
    command: [find_program('man.py'), program, '@INPUT@'],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1')
endif

install_data('searchlab.bash', rename: 'searchlab',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions')
install_data('_searchlab', install_dir: get_option('datadir') / 'zsh' / 'site-functions')

# The man page is made from the program's own help, so the program must run here.
if not meson.is_cross_build()
  custom_target('man',
    input: 'searchlab.1.in',
    output: 'searchlab.1',
    command: [find_program('man.py'), program, '@INPUT@'],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1')
endif

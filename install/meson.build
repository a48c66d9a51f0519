install_data('searchlab.bash', rename: 'searchlab',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions')
install_data('_searchlab', install_dir: get_option('datadir') / 'zsh' / 'site-functions')

if meson.can_run_host_binaries()
  custom_target('man',
    input: 'searchlab.1.in',
    output: 'searchlab.1',
    command: [find_program('man.py'), program, '@INPUT@'],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1')
endif

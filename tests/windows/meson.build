# cmocka is not built for Windows, so these are plain programs. check.py runs them under wine.
programs = {
  'searchlab_escapes': ['escapes_console.c', '../../src/cli/main.c'],
  'test_console': ['test_console.c'],
  'test_system': ['test_system.c'],
}
built = []
foreach name, names : programs
  built += executable(name, names, dependencies: core, build_by_default: false)
endforeach
alias_target('windows-tests', built)

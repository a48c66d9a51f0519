bench = executable('bench', 'main.c', 'child.c', 'counting.c', 'features.c', 'own.c', 'screen.c', 'wide.c', 'worst.c',
  dependencies: core, build_by_default: false)

foreach part : ['screen', 'steps', 'lessons', 'wide', 'worst', 'own', 'counting', 'features']
  benchmark(part, bench, args: [program, part], env: {'LC_ALL': 'C.UTF-8', 'NO_COLOR': ''},
    timeout: 900)
endforeach

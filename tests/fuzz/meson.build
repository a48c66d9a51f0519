foreach name : ['board', 'lesson', 'trace', 'progress']
  executable(name, name + '.c', 'fuzz.c',
    dependencies: core, link_args: '-fsanitize=fuzzer', build_by_default: false)
endforeach

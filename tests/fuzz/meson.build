# They link only under clang, as ./run here sets it up; the linter reads them in any build.
foreach name : ['board', 'lesson', 'source', 'trace', 'progress', 'hand_in']
  executable(name, name + '.c', 'fuzz.c',
    dependencies: core, link_args: '-fsanitize=fuzzer', build_by_default: false)
endforeach

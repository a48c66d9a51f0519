sources += files(
  'dfs.c',
  'dfs_memo.c',
  'dfs_scene.c',
  'explain.c',
  'input.c',
  'memo.c',
  'problem.c',
  'request.c',
  'run.c',
  'setup.c',
  'solve.c',
)

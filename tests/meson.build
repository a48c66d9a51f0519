testing = declare_dependency(dependencies: [core, cmocka], include_directories: '.')
support = static_library('support',
  run_command(find_sources, 'support', problem_list, check: true).stdout().split(),
  run_command(find_sources, 'oracles', problem_list, check: true).stdout().split(),
  dependencies: testing, build_by_default: false)

# The suites of each folder. The suite NAME is the file test_NAME.c.
suites = {
  'analysis': ['lab'],
  'base': ['text'],
  'cli': ['cli', 'install', 'results'],
  'engine': ['dfs', 'dlx', 'frontier', 'keys', 'local', 'memo_and_bounds', 'mitm', 'shortcuts', 'switches'],
  'export': ['export', 'handout'],
  'lesson': ['authoring', 'consent', 'course', 'games', 'games_contract', 'homework', 'lessons', 'own_programs',
    'progress', 'reading'],
  'own': ['c_front', 'jobs', 'loops', 'mixing', 'outer_tests', 'paging', 'printed', 'python_front',
    'stress', 'usage', 'why'],
  'platform': ['author_terminal', 'memory', 'no_threads', 'odd_terminals', 'terminal'],
  'problems': ['contests', 'contract', 'deepening', 'first', 'hard_families', 'inputs', 'layouts', 'sudoku', 'routes', 'patterns', 'worst', 'tours'],
  'programs': ['programs'],
  'screens': ['screens'],
  'shapes': ['boards', 'map', 'pictures'],
  'timeline': ['ghosts', 'silhouette'],
  'trace': ['trace'],
  'ui': ['actions', 'chinese', 'classroom', 'code', 'dlx_panes', 'editor', 'hidden_lines', 'monkey', 'mouse',
    'projector', 'questions', 'remote', 'screen_contract', 'tree', 'viewer', 'window'],
}
# These take longest, so they start first, and no processor is left waiting for one at the end.
slow = ['actions', 'authoring', 'chinese', 'classroom', 'contract', 'lessons', 'monkey',
  'own_programs', 'paging', 'pictures', 'programs', 'remote', 'screen_contract', 'silhouette', 'why']
foreach folder, names : suites
  foreach name : names
    test(name,
      executable('test_' + name, folder / 'test_' + name + '.c',
        link_with: support, dependencies: testing, build_by_default: false),
      env: {'SEARCHLAB': program.full_path(), 'LC_ALL': 'C', 'NO_COLOR': '',
            'SOURCE_ROOT': source_root,
            'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
            'XDG_STATE_HOME': meson.current_build_dir() / 'state' / name},
      depends: program,
      suite: folder,
      priority: slow.contains(name) ? 1 : 0,
      timeout: 400)
  endforeach
endforeach

# It reads another process's CPU clock, which not every system allows.
if host_machine.system() == 'linux'
  subdir('bench')
endif

subdir('fuzz')

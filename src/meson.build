subdir('platform')
libraries += platform_libraries

# The C files of each folder. Those under problems/ are found without a list, whenever meson reconfigures.
folders = {
  'analysis': ['divergence', 'growth', 'heuristic', 'lost_answer', 'run_overview',
    'scores'],
  'base': ['assets', 'buf', 'document', 'error', 'mem', 'messages', 'number', 'order', 'reader',
    'template_vars', 'text', 'yaml'],
  'canvas': ['canvas', 'cast', 'escapes', 'paint', 'svg', 'theme'],
  'check': ['check', 'projector'],
  'cli': ['check', 'cli', 'code', 'commands', 'compare', 'complete', 'estimate', 'learn', 'list', 'new',
    'options', 'program', 'schema', 'solve', 'stress', 'trace', 'watch', 'why'],
  'cli/homework': ['csv', 'hand_in', 'report', 'table'],
  'engine': ['explain', 'memo', 'run', 'solve', 'tree_size', 'walker'],
  'engine/dfs': ['arguments', 'batch', 'bulk_count', 'dfs', 'memo', 'random', 'scene', 'walker'],
  'engine/dlx': ['backjump', 'dlx', 'links', 'scene', 'store', 'walker'],
  'engine/frontier': ['choice', 'explain', 'frontier', 'lineup', 'path', 'queue', 'scene', 'store',
    'walks'],
  'engine/local': ['local', 'scene', 'schedule'],
  'engine/mitm': ['hash', 'merge', 'mitm', 'pair', 'scene', 'sort', 'tables', 'tree'],
  'export': ['dot', 'export', 'frame_sequence'],
  'export/handout': ['figures', 'handout', 'markup', 'pages', 'programs', 'questions', 'run', 'stills'],
  'lesson': ['faults', 'fields', 'lesson', 'lesson_run', 'own_board', 'paper', 'quiz', 'reached',
    'recording', 'totals', 'writer'],
  'lesson/course': ['course', 'playlist', 'progress', 'progress_file', 'questions', 'reply',
    'student_name', 'task'],
  'lesson/games': ['drive', 'drive_frontier', 'drive_tree', 'practice', 'round_name'],
  'lesson/homework': ['gradebook', 'hand_in', 'hand_in_read', 'review'],
  'lesson/programs': ['consent', 'programs', 'stand_in', 'switches'],
  'model': ['input', 'matrix', 'problem', 'request', 'setup', 'setup_names', 'sums'],
  'own': ['batch', 'build', 'compiler_error', 'engine', 'explain', 'gaps', 'ghost', 'job',
    'lineage', 'marks', 'page', 'program', 'python', 'recording', 'report', 'usage', 'variables',
    'waiting'],
  'own/c': ['branches', 'conditions', 'declarations', 'early_tests', 'edits', 'goals', 'helper_tests',
    'instrument', 'items', 'keeping', 'labels', 'language', 'loops', 'parse', 'parts', 'queue',
    'queue_steps', 'quick', 'redirect', 'repeatable', 'rewrite', 'search', 'statics', 'tokens',
    'trials', 'uses', 'variables'],
  'own/diagnosis': ['crash', 'diagnosis', 'not_restored', 'repeats', 'runaway', 'slow', 'source_lines',
    'tracker'],
  'own/stress': ['shrink', 'stress', 'suspects', 'trial'],
  'platform': platform_files,
  'report': ['axes', 'diagnosis_text', 'growth_plot', 'open_command', 'program', 'program_text',
    'score_summary', 'score_table', 'sentences', 'stress_text', 'tree_size'],
  'shapes': ['bars', 'binary', 'chips', 'columns', 'dials', 'ledger', 'matrix', 'network',
    'overlaps', 'picture', 'points', 'rods', 'shelf', 'sum', 'thumbnail', 'tiers', 'wave', 'wires'],
  'shapes/cells': ['blocks', 'cells', 'thumbnail'],
  'shapes/map': ['layout', 'overview', 'plots', 'thumbnail'],
  'shapes/bounds': ['gauge', 'sack'],
  'shapes/network': ['map', 'place', 'route', 'row'],
  'timeline': ['background_runs', 'changes', 'figure', 'player', 'savings', 'target', 'timeline', 'tree',
    'tree_path', 'tree_source_frontier', 'tree_source_program',
    'tree_source_trace', 'tree_source_walked', 'tree_view'],
  'timeline/silhouette': ['halves', 'map', 'profile', 'recorded', 'silhouette', 'size', 'slots', 'stored'],
  'trace': ['dump', 'record', 'replay', 'spool', 'trace'],
  'ui': ['app', 'dialogs', 'document_draw', 'keys', 'layout', 'main_loop', 'text_overlay', 'widgets', 'zones'],
  'ui/editor': ['draw', 'edit_buffer', 'editor'],
  'ui/games': ['driven_trees', 'driving', 'games'],
  'ui/menu': ['homework', 'lessons', 'menu', 'plan', 'problems', 'student'],
  'ui/panes': ['board', 'code', 'listing', 'masks', 'pane', 'prunings', 'view'],
  'ui/panes/dlx': ['choice', 'links', 'links_window', 'matrix', 'ring', 'undo'],
  'ui/panes/frontier': ['node_board', 'queue', 'queue_boards', 'queue_list', 'spread', 'visited'],
  'ui/panes/lab': ['estimate', 'growth', 'heuristic', 'overview', 'scores'],
  'ui/panes/local': ['decision', 'plots', 'restarts'],
  'ui/panes/memo': ['list', 'memo', 'table', 'verdict'],
  'ui/panes/mitm': ['pairs', 'strip', 'sums', 'work'],
  'ui/panes/own': ['board', 'choose', 'exhibits', 'map', 'queue', 'source', 'spread', 'stack'],
  'ui/panes/silhouette': ['bar', 'halves', 'marks', 'program', 'silhouette', 'tree'],
  'ui/panes/trace': ['branches', 'replay'],
  'ui/panes/tree': ['browse', 'card', 'fit', 'layout', 'legend', 'lettering', 'order', 'outline',
    'rounds', 'stack', 'top_down', 'tree'],
  'ui/viewer/reload': ['consent_dialog', 'reload', 'rerun', 'watched_files'],
  'ui/viewer/progress': ['record'],
  'ui/viewer/reading': ['more', 'scrolled', 'slide'],
  'ui/viewer': ['actions', 'arrange', 'banner', 'bookmarks', 'commands', 'course_navigation', 'custom_input',
    'draw', 'games', 'help', 'lab', 'mouse', 'moves', 'page_navigation', 'page_text', 'pane_set',
    'playback', 'program', 'question', 'runs', 'save', 'saved_position', 'share', 'side_by_side',
    'still', 'viewer', 'why'],
}
find_sources = find_program('problems/find_sources.py')
problem_list = files('problems/list.h')
sources = run_command(find_sources, 'problems', problem_list, check: true).stdout().split()
foreach folder, names : folders
  foreach name : names
    sources += folder / name + '.c'
  endforeach
endforeach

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

sources += files(
  'changes.c',
  'growth.c',
  'heuristic.c',
  'loss.c',
  'parting.c',
  'scores.c',
  'survey.c',
)

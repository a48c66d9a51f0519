sources += files(
  'heirs.c',
  'place.c',
  'player.c',
  'savings.c',
  'target.c',
  'timeline.c',
  'tree.c',
  'trials.c',
)

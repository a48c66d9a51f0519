sources += files(
  'course.c',
  'fields.c',
  'lesson.c',
  'quiz.c',
  'totals.c',
  'tour.c',
  'writer.c',
)

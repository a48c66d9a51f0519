# For the tests of the web page, which .ci/web runs.
executable('largest', 'largest.c', dependencies: core, build_by_default: false)

# The page's own files are plain C. This target is never built, but tells clang-tidy how to read them.
web_sources = []
foreach name : ['web/address', 'web/page', 'platform/web/machine', 'platform/web/process',
  'platform/web/terminal', 'platform/web/thread']
  web_sources += '../../src' / name + '.c'
endforeach
static_library('web', web_sources, dependencies: core, build_by_default: false)

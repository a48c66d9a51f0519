# For the tests of the web page, which .ci/web runs.
executable('largest', 'largest.c', dependencies: core, build_by_default: false)

# For each system, its C files and the libraries that they need. The files outside the systems'
# folders are shared.
platform_files = ['cache', 'calendar', 'file', 'path']
platform_libraries = []
if host_machine.system() == 'windows'
  platform_files += ['windows/charset', 'windows/clock', 'windows/command', 'windows/file',
    'windows/machine', 'windows/path', 'windows/process', 'windows/scratch', 'windows/start',
    'windows/terminal', 'windows/terminal_draw', 'windows/terminal_keys', 'windows/thread',
    'windows/wide']
elif host_machine.system() == 'emscripten'
  # Emscripten's files are in memory, behind the POSIX calls.
  platform_files += ['posix/charset', 'posix/clock', 'posix/file', 'posix/path', 'web/machine', 'web/process',
    'web/terminal', 'web/thread']
else
  platform_files += ['posix/charset', 'posix/clock', 'posix/file', 'posix/machine', 'posix/path', 'posix/process',
    'posix/terminal', 'posix/terminal_draw', 'posix/terminal_keys', 'posix/thread', 'sequences']
  platform_libraries += [dependency('ncursesw', static: static), dependency('threads')]
  # iconv is part of the C library on Linux, and a library of its own on macOS and in conda.
  if not cc.links('#include <iconv.h>\nint main(void) { return !iconv_open("", ""); }',
                  dependencies: platform_libraries, name: 'iconv in the C library')
    platform_libraries += cc.find_library('iconv')
  endif
endif

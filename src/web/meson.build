# The program for the web page. install/web puts it into searchlab.html, with the files of web/.
exported = ['main', 'free', 'browser_key_named', 'page_address', 'page_export', 'page_follow', 'page_link',
  'page_message', 'page_open_board', 'page_open_lesson', 'page_open_trace', 'page_settings', 'page_start',
  'page_turn']
imports = source_root / 'web/imports.js'
executable('searchlab', 'address.c', 'page.c', '../cli/main.c',
  dependencies: core,
  link_depends: imports,
  link_args: [
    '--js-library=' + imports,
    '-sEXPORTED_FUNCTIONS=_' + ',_'.join(exported),
    '-sEXPORTED_RUNTIME_METHODS=callMain,ccall,FS,UTF8ToString',
    '-sMODULARIZE', '-sEXPORT_NAME=createSearchlab', '-sENVIRONMENT=web', '-sINVOKE_RUN=0',
    '-sDYNAMIC_EXECUTION=0', '-sALLOW_MEMORY_GROWTH', '-sSTACK_SIZE=8MB', '-sINITIAL_MEMORY=64MB',
    # conda-forge's binaryen is too old for a higher level. The compiler has optimised the code.
    '-O1',
    # Emscripten ships its C library only with assertions, and takes a minute to build the other.
    '-nodefaultlibs', '-lnoexit', '-lstubs-debug', '-lc-debug', '-ldlmalloc', '-lcompiler_rt',
  ])

# How the programs are linked for WebAssembly. scripts/web makes the site from the result.

# The game as an ES module, which packaging/web/page/main.js starts.
function(link_for_page target)
  target_link_options(${target} PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sALLOW_MEMORY_GROWTH
    -sSTACK_SIZE=1MB -sINCOMING_MODULE_JS_API=canvas,locateFile,wasmBinary
    -sEXPORTED_RUNTIME_METHODS=FS,callMain,UTF8ToString)
endfunction()

link_for_page(zombie-chef)

# The lab runs under Node, on real files, to check that replays come out the same.
target_link_options(zombie-chef-lab PRIVATE
  -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
set_target_properties(zombie-chef-lab PROPERTIES SUFFIX .cjs)

add_subdirectory(${PROJECT_SOURCE_DIR}/tests/browser browser-tests EXCLUDE_FROM_ALL)

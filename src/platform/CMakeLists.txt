add_layer(platform USES store PkgConfig::SDL PkgConfig::VORBIS PkgConfig::EXPAT m)
if(EMSCRIPTEN)
  set_source_files_properties(system/desktop.c PROPERTIES HEADER_FILE_ONLY ON)
else()
  set_source_files_properties(system/browser.c PROPERTIES HEADER_FILE_ONLY ON)
endif()

# See PIXEL_LOOP. The choice is made before a sanitizer has started, which it can't survive.
include(CheckCSourceCompiles)
check_c_source_compiles([[
  __attribute__((target_clones("avx2", "default"))) static int zero(void) { return 0; }
  int main(void) { return zero(); }]] HAVE_TARGET_CLONES)
if(HAVE_TARGET_CLONES AND CMAKE_SYSTEM_NAME STREQUAL "Linux"
   AND NOT (ZC_SANITIZE OR ZC_SANITIZE_THREADS OR ZC_FUZZ))
  target_compile_definitions(platform PRIVATE HAVE_TARGET_CLONES)
endif()

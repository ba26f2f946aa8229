# recombine_enable(<target>) compiles the target's C and C++ with the plugin.
# Where the target is built with LTO, it is linked by lld with the plugin too.
function(recombine_enable target)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  list(FILTER languages INCLUDE REGEX "^(C|CXX)$")
  set(flags "")
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  foreach(language IN LISTS languages)
    set(id "${CMAKE_${language}_COMPILER_ID}")
    set(version "${CMAKE_${language}_COMPILER_VERSION}")
    # FetchContent enables C++ for the plugin's own sake.
    if(id AND NOT "${id} ${version}" MATCHES "^Clang 22\\.1\\.")
      message(FATAL_ERROR "recombine_enable(${target}) needs clang 22.1, but the "
        "${language} compiler is ${id} ${version}. Set CMAKE_${language}_COMPILER.")
    endif()
    string(APPEND flags " ${CMAKE_${language}_FLAGS} ${CMAKE_${language}_FLAGS_${type}}")
  endforeach()

  get_property(directory GLOBAL PROPERTY RECOMBINE_LIBRARY_DIR)
  set(plugin "${directory}/Recombine.so")
  if(TARGET RecombineBuildID)
    add_dependencies(${target} RecombineBuildID)
  endif()
  # ccache hashes the file that -fplugin names; the build tool watches the entry.
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:C,CXX>:-fpass-plugin=${plugin};-fplugin=${plugin}>"
    "$<$<COMPILE_LANGUAGE:C,CXX>:-Xclang=-fdepfile-entry=${plugin}>")

  set(uses_lto
    "$<BOOL:$<TARGET_PROPERTY:${target},INTERPROCEDURAL_OPTIMIZATION>>"
    "$<BOOL:$<TARGET_PROPERTY:${target},INTERPROCEDURAL_OPTIMIZATION_${type}>>"
    "$<BOOL:$<FILTER:$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>,INCLUDE,^-flto>>")
  if(flags MATCHES " -flto")
    set(uses_lto 1)
  endif()
  list(JOIN uses_lto "," uses_lto)
  # A static library's code is generated when its users link.
  foreach(option "-fuse-ld=lld" "LINKER:--load-pass-plugin=${plugin}"
      "LINKER:-mllvm=-load=${plugin}" "@${directory}/Recombine.rsp")
    target_link_options(${target} PUBLIC "$<BUILD_INTERFACE:$<$<OR:${uses_lto}>:${option}>>")
  endforeach()
endfunction()

find_library(CLANG_LIBRARY clang-cpp REQUIRED HINTS ${LLVM_LIBRARY_DIR})

add_library(RecombineTool OBJECT Common/Installation.cpp)
target_link_libraries(RecombineTool PUBLIC RecombineFlags)
target_compile_definitions(RecombineTool PRIVATE LLVM_BINDIR="${LLVM_TOOLS_BINARY_DIR}")

# Linked statically: it runs once for every file, and libLLVM is slow to load.
add_executable(recombine-clang recombine-clang/Main.cpp)
target_include_directories(recombine-clang SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
# By file, as LLVM's targets would bring in compression libraries that it does not use.
target_link_libraries(recombine-clang PRIVATE RecombineTool)
foreach(library clangOptions LLVMOption LLVMSupport LLVMDemangle)
  target_link_libraries(recombine-clang PRIVATE ${LLVM_LIBRARY_DIR}/lib${library}.a)
endforeach()
target_link_options(recombine-clang PRIVATE LINKER:--as-needed LINKER:--gc-sections)
add_dependencies(recombine-clang RecombineBuildID)
add_custom_command(TARGET recombine-clang POST_BUILD COMMAND ${CMAKE_COMMAND} -E create_symlink
  recombine-clang ${PROJECT_BINARY_DIR}/bin/recombine-clang++)

file(GLOB diff_sources CONFIGURE_DEPENDS recombine-diff/*.cpp)
# The tool carries the source of the program that it builds around a timed call.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS recombine-diff/harness.c)
file(READ recombine-diff/harness.c harness)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/Harness.inc @ONLY
  CONTENT "R\"harness(@harness@)harness\"")
add_executable(recombine-diff ${diff_sources} ${PROJECT_SOURCE_DIR}/Core/Score.cpp)
recombine_unite(recombine-diff)
target_include_directories(recombine-diff SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(recombine-diff PRIVATE RecombineTool ${CLANG_LIBRARY} LLVM)
target_precompile_headers(recombine-diff PRIVATE
  <llvm/MC/TargetRegistry.h> <llvm/Support/FileSystem.h> <llvm/Support/FormatVariadic.h>)
set_target_properties(recombine-diff PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

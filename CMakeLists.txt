cmake_minimum_required(VERSION 4.4)
project(Recombine VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "LLVM plugin with backend combines for SIMD, address and select idioms")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(RECOMBINE_WERROR "Treat warnings as errors" OFF)
option(RECOMBINE_UNITY "Compile each folder as one file" ON)
option(RECOMBINE_TESTS "Offer the tests, which need GoogleTest and Z3" OFF)

# A project that fetches Recombine builds it with its own compiler, which is clang 22.
if(NOT "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES
    "^(GNU (1[6-9]|[2-9][0-9])|Clang (2[2-9]|[3-9][0-9]))\\.")
  message(FATAL_ERROR "Recombine needs GCC 16 or clang 22, but the C++ compiler is "
    "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Set CMAKE_CXX_COMPILER.")
endif()
find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Compiles each folder of a target as one file, since LLVM's headers take most of the time.
# The private names within a folder must therefore differ.
function(recombine_unite target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${RECOMBINE_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# What it takes to compile against the host LLVM.
add_library(RecombineFlags INTERFACE)
separate_arguments(llvm_definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
target_compile_definitions(RecombineFlags INTERFACE
  ${llvm_definitions} RECOMBINE_VERSION="${PROJECT_VERSION}")
target_include_directories(RecombineFlags INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(RecombineFlags SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_compile_options(RecombineFlags INTERFACE
  -fno-lto $<$<CONFIG:Release>:-O2> -Wall -Wextra -Wno-missing-field-initializers
  $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>
  $<$<BOOL:${RECOMBINE_WERROR}>:-Werror>
  $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>
  $<IF:$<BOOL:${LLVM_ENABLE_ASSERTIONS}>,-UNDEBUG,-DNDEBUG>)

# Rules, plans and costs: all that knows no instruction selector.
file(GLOB rule_sources CONFIGURE_DEPENDS
  Core/*.cpp Core/IR/*.cpp Rules/*/*.cpp AArch64/*.cpp AMDGPU/*.cpp X86/*.cpp)
add_library(RecombineRules OBJECT ${rule_sources} Plugin/Catalog.cpp)
recombine_unite(RecombineRules)
target_link_libraries(RecombineRules PUBLIC RecombineFlags)
target_compile_options(RecombineRules PRIVATE -fno-exceptions)
target_precompile_headers(RecombineRules PRIVATE
  <llvm/ADT/DenseMap.h> <llvm/ADT/FoldingSet.h> <llvm/ADT/SetVector.h>
  <llvm/Analysis/LoopInfo.h> <llvm/Analysis/ScalarEvolution.h> <llvm/IR/ConstantRange.h>
  <llvm/IR/IRBuilder.h> <llvm/IR/PassManager.h> <llvm/IR/PatternMatch.h>)

set(matcher ${PROJECT_BINARY_DIR}/generated/Combiner.inc)
file(GLOB rule_patterns CONFIGURE_DEPENDS
  Core/GlobalISel/*.td Rules/*/*.td AArch64/*.td Plugin/*.td)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/generated)
add_custom_command(OUTPUT ${matcher} DEPENDS ${rule_patterns} VERBATIM
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen -gen-global-isel-combiner
    -combiners=RecombineCombiner -I ${PROJECT_SOURCE_DIR} -I ${LLVM_INCLUDE_DIR}
    ${PROJECT_SOURCE_DIR}/Plugin/Combiner.td -o ${matcher})

file(GLOB selector_sources CONFIGURE_DEPENDS
  Core/GlobalISel/*.cpp Core/SelectionDAG/*.cpp Plugin/*.cpp Plugin/*/*.cpp)
list(FILTER selector_sources EXCLUDE REGEX "/(Catalog|Guard|Entry)\\.cpp$")
add_library(RecombineSelectors OBJECT ${selector_sources} ${matcher})
recombine_unite(RecombineSelectors)
target_link_libraries(RecombineSelectors PUBLIC RecombineFlags)
target_include_directories(RecombineSelectors SYSTEM PRIVATE
  ${PROJECT_BINARY_DIR}/generated)
target_compile_options(RecombineSelectors PRIVATE -fno-exceptions)
target_precompile_headers(RecombineSelectors PRIVATE
  <llvm/CodeGen/SelectionDAG.h> <llvm/CodeGen/TargetLowering.h>
  <llvm/CodeGen/GlobalISel/MachineIRBuilder.h>)

# The plugin links no LLVM: it must use the one in the program that loads it.
# Its references are weak, so that another version loads it far enough for the
# guard to say what is wrong.
add_library(RecombineEntry OBJECT Plugin/Entry.cpp Plugin/Guard.cpp)
target_link_libraries(RecombineEntry PRIVATE RecombineFlags)
set(weakened ${PROJECT_BINARY_DIR}/generated/Recombine.o)
set(objects $<TARGET_OBJECTS:RecombineEntry> $<TARGET_OBJECTS:RecombineRules>
  $<TARGET_OBJECTS:RecombineSelectors>)
add_custom_command(OUTPUT ${weakened} COMMAND_EXPAND_LISTS VERBATIM
  DEPENDS RecombineEntry RecombineRules RecombineSelectors ${objects}
  COMMAND ${CMAKE_CXX_COMPILER} -r -nostdlib "$<FILTER:${objects},EXCLUDE,[pg]ch$>" -o ${weakened}
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-objcopy --wildcard --weaken-symbol=*llvm*
    --weaken-symbol=LLVM* ${weakened})
add_library(Recombine MODULE ${weakened})
target_link_libraries(Recombine PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(Recombine PROPERTIES PREFIX "" LINKER_LANGUAGE CXX)

set(build_id ${PROJECT_BINARY_DIR}/lib/Recombine.rsp)
add_custom_command(OUTPUT ${build_id} ${PROJECT_BINARY_DIR}/generated/BuildID.inc
  DEPENDS Recombine cmake/WriteBuildID.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -DPLUGIN=$<TARGET_FILE:Recombine> -DBUILD=${PROJECT_BINARY_DIR}
    -P ${PROJECT_SOURCE_DIR}/cmake/WriteBuildID.cmake)
add_custom_target(RecombineBuildID ALL DEPENDS ${build_id})

set_property(GLOBAL PROPERTY RECOMBINE_LIBRARY_DIR ${PROJECT_BINARY_DIR}/lib)
include(cmake/RecombineEnable.cmake)
if(NOT PROJECT_IS_TOP_LEVEL)
  # A debug build of the user's project should not have a slow compiler.
  target_compile_options(RecombineFlags INTERFACE -O2 -g0)
  return()
endif()

add_subdirectory(tools)
include(cmake/Package.cmake)

# For the test and benchmark scripts.
file(WRITE ${PROJECT_BINARY_DIR}/llvm-bindir ${LLVM_TOOLS_BINARY_DIR})

if(RECOMBINE_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()

find_package(GTest REQUIRED)
find_package(Python3 REQUIRED)
find_library(Z3_LIBRARY z3 REQUIRED)

add_library(RecombineForTests INTERFACE)
target_link_libraries(RecombineForTests INTERFACE RecombineFlags LLVM ${Z3_LIBRARY}
  "$<FILTER:$<TARGET_OBJECTS:RecombineRules>,EXCLUDE,[pg]ch$>"
  "$<FILTER:$<TARGET_OBJECTS:RecombineSelectors>,EXCLUDE,[pg]ch$>")
add_dependencies(RecombineForTests RecombineRules RecombineSelectors)

file(GLOB proof_sources CONFIGURE_DEPENDS Proofs/*.cpp)
add_executable(recombine-prove ${proof_sources})
recombine_unite(recombine-prove)
target_precompile_headers(recombine-prove PRIVATE <llvm/IR/IRBuilder.h> <z3++.h>)
file(GLOB unit_sources CONFIGURE_DEPENDS Unit/*.cpp)
add_executable(recombine-unit-tests ${unit_sources})
target_link_libraries(recombine-unit-tests PRIVATE GTest::gtest_main)
foreach(program recombine-prove recombine-unit-tests)
  target_link_libraries(${program} PRIVATE RecombineForTests)
  target_compile_options(${program} PRIVATE -O1)
  set_target_properties(${program} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()

add_test(NAME unit COMMAND recombine-unit-tests)
add_test(NAME lit COMMAND ${LLVM_TOOLS_BINARY_DIR}/lit -sv ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME debug-information COMMAND Python3::Interpreter -m properties DebugInformation)
add_test(NAME properties COMMAND Python3::Interpreter -m properties Properties)
add_test(NAME proofs COMMAND Python3::Interpreter -m proofs)
add_test(NAME execution COMMAND Python3::Interpreter -m execution)
add_test(NAME generator COMMAND Python3::Interpreter -m fuzz --batches 30 --seed 0)
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES PROCESSORS 2 ENVIRONMENT
  "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR};RECOMBINE_BUILD=${PROJECT_BINARY_DIR}")
set_tests_properties(unit debug-information properties PROPERTIES PROCESSORS 1)

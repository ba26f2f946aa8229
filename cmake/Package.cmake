# The tools find the plugin at ../lib, so the tree may be moved as a whole.
include(CMakePackageConfigHelpers)
write_basic_package_version_file(RecombineConfigVersion.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)

install(TARGETS Recombine recombine-clang recombine-diff LIBRARY DESTINATION lib)
install(FILES ${build_id} DESTINATION lib)
install(FILES ${PROJECT_BINARY_DIR}/bin/recombine-clang++ DESTINATION bin)
install(FILES cmake/RecombineConfig.cmake cmake/RecombineEnable.cmake
  ${PROJECT_BINARY_DIR}/RecombineConfigVersion.cmake DESTINATION lib/cmake/Recombine)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/recombine)
install(DIRECTORY docs DESTINATION share/doc/recombine)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Recombine developers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang-22 (>= 1:22.1), lld-22, llvm-22, libllvm22")
include(CPack)

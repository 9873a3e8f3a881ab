include(GNUInstallDirs)
set(app_id org.hillock.Hillock)

install(TARGETS hillock)

# Debian 12's C++ library is older than the compiler's, so the program takes its own along.
if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    file(RELATIVE_PATH from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/hillock)
    set_target_properties(hillock PROPERTIES INSTALL_RPATH $ORIGIN/${from_program})
    foreach(library libstdc++.so.6 libgcc_s.so.1)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library} OUTPUT_VARIABLE path
                        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        execute_process(COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${CMAKE_CURRENT_BINARY_DIR}/${library} ${path}
                        COMMAND_ERROR_IS_FATAL ANY)
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${library} DESTINATION ${CMAKE_INSTALL_LIBDIR}/hillock)
    endforeach()
endif()

install(FILES ${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${app_id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/hillock.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
install(FILES hillock.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hillock)
install(FILES NOTICES.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hillock)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME hillock)
set(CPACK_PACKAGE_CONTACT "The Hillock maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "live figures that teach the generic neuron and linear algebra")
set(CPACK_PACKAGE_DESCRIPTION "Thirteen lessons with guides, for students alone or for a lecture hall.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so cannot be found from the linked libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-stix, qt6-qpa-plugins, qt6-image-formats-plugins")
include(CPack)

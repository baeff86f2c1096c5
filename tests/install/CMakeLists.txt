# These look at an installed copy, in a temporary folder of their own.
foreach(check programs nodisplay desktopentry appstream mimetype manpages completion)
    add_test(NAME installed_${check}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check.sh ${check} ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} $<CONFIG>)
    # Each install writes its manifest into the build folder.
    set_tests_properties(installed_${check} PROPERTIES TIMEOUT 120 RESOURCE_LOCK manifest)
endforeach()

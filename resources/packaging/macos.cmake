# Untried: written from the documentation of Qt and CMake.
set_target_properties(podium PROPERTIES
    OUTPUT_NAME Podium
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in
    MACOSX_BUNDLE_GUI_IDENTIFIER ${application_id}
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
# macdeployqt finds the libraries by these paths.
set_target_properties(podium podium-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# podium-cli lives in the bundle, and shares its libraries.
set(contents Podium.app/Contents)
install(TARGETS podium podium-cli BUNDLE DESTINATION . RUNTIME DESTINATION ${contents}/MacOS)
set(CMAKE_INSTALL_DOCDIR ${contents}/Resources/doc)

# qt_generate_deploy_app_script knows one program only, and its keywords changed after Qt 6.4.
install(CODE "
    include(\"${QT_DEPLOY_SUPPORT}\")
    qt_deploy_runtime_dependencies(
        EXECUTABLE Podium.app
        ADDITIONAL_EXECUTABLES ${contents}/MacOS/podium-cli)")

set(CPACK_GENERATOR DragNDrop)

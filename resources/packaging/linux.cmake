# An installed program keeps to the Qt that it was built with, if that is not the system's.
set_target_properties(podium podium-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS podium podium-cli)

set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES ${resources}/icons/podium.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${resources}/desktop/podium.desktop DESTINATION ${share}/applications)
install(FILES ${resources}/desktop/${application_id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${resources}/desktop/podium.xml DESTINATION ${share}/mime/packages)
install(FILES ${resources}/completion/podium-cli.bash DESTINATION ${share}/bash-completion/completions
    RENAME podium-cli)
install(FILES ${resources}/completion/podium-cli.zsh DESTINATION ${share}/zsh/site-functions RENAME _podium-cli)
if(NOT CMAKE_CROSSCOMPILING)
    install(FILES ${PROJECT_BINARY_DIR}/app/podium.1 ${PROJECT_BINARY_DIR}/app/podium-cli.1
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
# The field is compulsory. The address is a reserved one, and reaches nobody.
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${CPACK_PACKAGE_VENDOR} <maintainers@podium.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "scoring desk for leagues, fencing pools and mark sheets")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Type or import the results, and the standings follow, with exact tie-breaks
and the reason for each place. Podium prints tables, pool sheets and
certificates. podium-cli ranks, converts and prints without a display.")
# The plugins that are loaded at run time (xcb, offscreen, CUPS) are in the packages of their libraries. That for
# a logo in SVG is in one that nothing links.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-translations-l10n, libqt6svg6")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-cjk, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland")

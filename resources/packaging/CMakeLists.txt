# What "cmake --install" puts in place, and the packages that CPack makes of it.
set(resources ${PROJECT_SOURCE_DIR}/resources)
set(application_id example.podium.Podium) # Podium has no domain, and .example is reserved

set(CPACK_PACKAGE_VENDOR "The Podium contributors")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/podium)
if(WIN32)
    include(windows.cmake)
elseif(APPLE)
    include(macos.cmake)
else()
    include(linux.cmake)
endif()

# Laid out as in the repository, so that the links between the pages hold.
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

include(CPack)

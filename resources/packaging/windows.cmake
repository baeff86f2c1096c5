# One folder that runs from anywhere. resources/windows/package.sh makes the ZIP and the installer of it.
set(prefix $ENV{PODIUM_WINDOWS_PREFIX})
set(CMAKE_INSTALL_DOCDIR .)

find_program(ICOTOOL icotool REQUIRED)
set(program_icon ${CMAKE_CURRENT_BINARY_DIR}/podium.ico)
foreach(size 16 24 32 48 64 256)
    execute_process(COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o ${size}.png ${resources}/icons/podium.svg
        WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND sizes ${size}.png)
endforeach()
execute_process(COMMAND ${ICOTOOL} --create -o drawn.ico ${sizes}
    WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
file(COPY_FILE ${CMAKE_CURRENT_BINARY_DIR}/drawn.ico ${program_icon} ONLY_IF_DIFFERENT)

# The icon, the version details and the manifest.
function(podium_describe_program program description)
    set(script ${PROJECT_BINARY_DIR}/resources/${program}.rc)
    set(program_icon ${PROJECT_BINARY_DIR}/resources/packaging/podium.ico)
    configure_file(${PROJECT_SOURCE_DIR}/resources/windows/program.rc.in ${script} @ONLY)
    target_sources(${program} PRIVATE ${script})
endfunction()
podium_describe_program(podium "Podium")
podium_describe_program(podium-cli "Podium for the command line")

# There is no windeployqt for a cross-build, so what the programs load is listed, and put beside them at once
# so that the tests find it too.
foreach(name Qt6Concurrent Qt6Core Qt6Gui Qt6PrintSupport Qt6Widgets libuchardet libutf8proc libxlsxwriter libzip)
    list(APPEND libraries ${prefix}/bin/${name}.dll)
endforeach()
foreach(name libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}.dll
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND libraries ${path})
endforeach()
file(COPY ${libraries} ${prefix}/bin/Qt6Test.dll ${prefix}/plugins DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
file(CONFIGURE OUTPUT ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/qt.conf CONTENT "[Paths]\nPrefix = .\n")
foreach(language de fr zh_CN)
    file(COPY /usr/share/qt6/translations/qtbase_${language}.qm DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/translations)
endforeach()

install(TARGETS podium podium-cli DESTINATION .)
install(FILES ${libraries} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/qt.conf DESTINATION .)
install(DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/translations DESTINATION .)
install(DIRECTORY ${prefix}/plugins DESTINATION . REGEX "direct2d|minimal|offscreen|generic" EXCLUDE)

install(DIRECTORY ${prefix}/licences DESTINATION .)
install(FILES ${resources}/windows/NOTICE.txt DESTINATION licences)
foreach(package libz-mingw-w64 gcc-mingw-w64-base mingw-w64-common libboost1.74-dev libexpected-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
foreach(licence GPL-3 LGPL-3 MPL-1.1)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licences RENAME ${licence}.txt)
endforeach()

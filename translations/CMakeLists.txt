add_library(podium_language STATIC language.cpp language.h)
target_link_libraries(podium_language PUBLIC Qt6::Core)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(podium_language translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# Brings the catalogues up to date with the source. English needs only its plurals.
set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/ui ${PROJECT_SOURCE_DIR}/app)
list(FILTER catalogues EXCLUDE REGEX "_en\\.ts$")
add_custom_target(update_translations
    COMMAND ${lupdate} -pluralonly -ts ${CMAKE_CURRENT_SOURCE_DIR}/podium_en.ts
    COMMAND ${lupdate} -ts ${catalogues}
    VERBATIM)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(podium-cli ${commands})
target_link_libraries(podium-cli PRIVATE podium_print podium_language)
target_precompile_headers(podium-cli PRIVATE <QCommandLineParser> <QDate> <QHash> <tl/expected.hpp>)

add_executable(podium WIN32 main.cpp)
target_link_libraries(podium PRIVATE podium_widgets)

install(TARGETS podium podium-cli)

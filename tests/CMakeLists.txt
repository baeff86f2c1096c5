# Each folder of tests is one program, which compiles far faster than a program for each file. ctest still runs
# each class by itself: tests/core/ranking/tst_awards.cpp holds TestAwards, and is the test "awards".
function(podium_add_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" MAIN "FOLDERS;LINKS;PRECOMPILE")
    list(TRANSFORM arg_FOLDERS APPEND "/*.cpp")
    file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(${program} ${arg_MAIN} ${sources})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    if(WIN32)
        podium_describe_program(${program} "Tests")
    endif()
    target_link_libraries(${program} PRIVATE podium_test_support ${arg_LINKS})
    target_precompile_headers(${program} PRIVATE <QTest> <tl/expected.hpp> ${arg_PRECOMPILE})
    foreach(source IN LISTS sources)
        if(source MATCHES "/tst_([a-z0-9]+)\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${program} ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600)
        endif()
    endforeach()
endfunction()

add_subdirectory(fuzz)
if(NOT BUILD_TESTING)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)

podium_add_library(podium_test_support
    SOURCES
        support/builders.cpp support/festival.cpp support/randomcompetitions.cpp support/readings.cpp
        support/shorthand.cpp support/suite.cpp support/tournaments.cpp
    LINKS podium_core podium_language Qt6::Test
    PRECOMPILE <QTest> <tl/expected.hpp>)
if(WIN32)
    target_sources(podium_test_support PRIVATE support/picking/unshrunk.cpp)
    set(drive Z:) # under Wine, the machine's own files
else()
    find_path(RAPIDCHECK_HEADERS rapidcheck.h REQUIRED)
    find_library(RAPIDCHECK rapidcheck REQUIRED)
    target_sources(podium_test_support PRIVATE support/picking/shrinking.cpp)
    target_include_directories(podium_test_support SYSTEM PRIVATE ${RAPIDCHECK_HEADERS})
    target_link_libraries(podium_test_support PRIVATE ${RAPIDCHECK})
endif()
target_compile_definitions(podium_test_support PUBLIC
    PODIUM_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}" PODIUM_BIN_DIR="${drive}${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

podium_add_tests(test_ranking MAIN core/main.cpp FOLDERS core/rules core/editing core/schedule core/ranking core/stages core/timetable
    core/explain)
podium_add_tests(test_io MAIN core/main.cpp FOLDERS core/base core/text core/file core/import core/import/rows
    core/import/layouts LINKS PkgConfig::libzip)
podium_add_tests(test_output MAIN core/main.cpp FOLDERS core/report core/report/writers app)
target_compile_definitions(test_output PRIVATE PODIUM_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
podium_add_tests(test_window FOLDERS ui ui/common ui/document ui/models ui/editors ui/dialogs ui/publish ui/window
    LINKS podium_widgets PRECOMPILE <QApplication> <QMainWindow> <QTableView>)
# Test code need not be fast, and optimising it is slow. What the benchmarks link must be optimised, though,
# since the linker may take an inline function from any of its files.
foreach(program test_ranking test_io test_output test_window)
    target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
endforeach()
if(UNIX AND NOT APPLE)
    add_subdirectory(benchmarks/start)
    add_subdirectory(install)
    # Not run by ctest, since no file here is named tst_*: speed depends on the machine.
    podium_add_tests(benchmarks MAIN ui/main.cpp FOLDERS benchmarks LINKS podium_widgets)
    add_executable(screenshots EXCLUDE_FROM_ALL screenshots/screenshots.cpp)
    target_link_libraries(screenshots PRIVATE podium_widgets)
endif()

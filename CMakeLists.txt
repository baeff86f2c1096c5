cmake_minimum_required(VERSION 3.25)
project(Podium VERSION 1.0.0 DESCRIPTION "A scoring desk for leagues, pools and mark sheets" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(PODIUM_WERROR "Treat compiler warnings as errors" ON)
option(PODIUM_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc needs no library built first, so neither does the lint
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${PODIUM_WERROR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Svg LinguistTools)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
# libzip's own CMake package insists on command-line tools that Debian ships apart.
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)
find_package(Threads REQUIRED)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Designated initialisers leave fields to their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    # GCC 12 raises false alarms about std::string once it is inlined.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endif()
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH PODIUM_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})

# A static library of every source file in the given folders.
function(podium_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINKS;PRECOMPILE")
    list(TRANSFORM arg_FOLDERS APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM arg_FOLDERS APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB files CONFIGURE_DEPENDS ${sources} ${headers})
    add_library(${name} STATIC ${files})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    target_precompile_headers(${name} PRIVATE ${arg_PRECOMPILE})
endfunction()

add_subdirectory(core)
add_subdirectory(translations)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources/packaging)
enable_testing()
add_subdirectory(tests)

set(readers csv xlsx contest rules podium)

# Without libFuzzer the sources are only compiled, so that they stay in step with the core and are linted.
if(NOT PODIUM_FUZZ)
    if(BUILD_TESTING)
        file(GLOB sources CONFIGURE_DEPENDS *.cpp)
        add_library(podium_fuzz_sources OBJECT ${sources})
        target_link_libraries(podium_fuzz_sources PRIVATE podium_core PkgConfig::libzip)
        # Each file defines the same entry point.
        set_target_properties(podium_fuzz_sources PROPERTIES UNITY_BUILD OFF)
    endif()
    return()
endif()

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(podium_core PUBLIC
    ${sanitizers} -fsanitize=fuzzer-no-link -O1 -gline-tables-only -fno-omit-frame-pointer)
# Clang's warnings differ from GCC's, and must not stand in the way of fuzzing.
set_target_properties(podium_core PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
target_compile_definitions(podium_core PUBLIC _GLIBCXX_ASSERTIONS QT_FORCE_ASSERTS)
target_link_options(podium_core PUBLIC ${sanitizers} -fsanitize=fuzzer-no-link)

add_library(podium_fuzz_checks STATIC invariants.cpp)
target_link_libraries(podium_fuzz_checks PUBLIC podium_core)

add_custom_target(fuzzers)
foreach(reader IN LISTS readers)
    add_executable(fuzz_${reader} fuzz_${reader}.cpp)
    target_link_libraries(fuzz_${reader} PRIVATE podium_fuzz_checks PkgConfig::libzip)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${reader})
endforeach()

# For timing the real podium from its start to its first painted table, beside the least that Qt can do.
add_executable(bare_table baretable.cpp)
target_link_libraries(bare_table PRIVATE Qt6::Widgets)
add_library(exit_when_painted MODULE exitwhenpainted.cpp)
target_link_libraries(exit_when_painted PRIVATE Qt6::Widgets)
set_target_properties(exit_when_painted PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

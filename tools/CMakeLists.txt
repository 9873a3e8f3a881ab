add_executable(set_formulas set_formulas.cpp)
target_link_libraries(set_formulas PRIVATE hillock_ui)

set(shelf ${CMAKE_CURRENT_BINARY_DIR}/formulas.shelf)
add_custom_command(OUTPUT ${shelf} COMMAND set_formulas ${shelf} DEPENDS set_formulas COMMENT "Setting formulas")

# A program that links this starts with those formulas set.
add_library(hillock_shelf OBJECT)
target_link_libraries(hillock_shelf PRIVATE Qt6::Core)
qt_add_resources(hillock_shelf shelf PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${shelf} OPTIONS --no-compress)

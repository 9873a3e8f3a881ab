add_library(hillock_ui STATIC)
hillock_sources(hillock_ui)
set_target_properties(hillock_ui PROPERTIES AUTOMOC ON)
target_link_libraries(hillock_ui PUBLIC hillock_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg Qt6::Concurrent)
target_link_libraries(hillock_ui PRIVATE Qt6::Qml Qt6::PrintSupport)

include(${PROJECT_SOURCE_DIR}/cmake/MathJax.cmake)
hillock_embed_mathjax(hillock_ui)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(hillock_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

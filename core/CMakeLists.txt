find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(ZLIB REQUIRED)

add_library(hillock_core STATIC)
hillock_sources(hillock_core)
target_include_directories(hillock_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(hillock_core PUBLIC Qt6::Core Eigen3::Eigen Boost::headers)
target_link_libraries(hillock_core PRIVATE ZLIB::ZLIB)

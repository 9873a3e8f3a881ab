cmake_minimum_required(VERSION 4.4)
project(Hillock VERSION 0.1.0 LANGUAGES CXX)

option(HILLOCK_GUI "Build the window and the command line; off leaves core and its tests" ON)
option(HILLOCK_TESTS "Build the tests and the benchmark" OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Hillock needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
                        "Name a newer one in CXX, and delete ${PROJECT_BINARY_DIR}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and a scanned file cannot join a unity build.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(cmake/Layer.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
add_subdirectory(core)

if(HILLOCK_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg Concurrent Qml PrintSupport)
    add_subdirectory(ui)
    add_subdirectory(tools)
    add_subdirectory(app)
    add_subdirectory(packaging)
endif()

if(HILLOCK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

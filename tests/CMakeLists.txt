find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
set(CMAKE_AUTOMOC ON)

# Each FOLDER/NAME_test.cpp is a program, which CTest knows as FOLDER/NAME.
function(hillock_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        string(REGEX REPLACE "_test$" "" name ${stem})
        add_executable(${folder}_${stem} ${source})
        target_link_libraries(${folder}_${stem} PRIVATE Qt6::Test ${ARGN})
        target_compile_definitions(${folder}_${stem} PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
        # Tests spend their time in the libraries, so optimising them only slows the build.
        target_compile_options(${folder}_${stem} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
        add_test(NAME ${folder}/${name} COMMAND ${folder}_${stem})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 300 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

hillock_tests(core hillock_core rapidcheck)
add_subdirectory(fuzz)

if(HILLOCK_GUI)
    add_library(ui_support STATIC ui/support.cpp)
    target_link_libraries(ui_support PUBLIC hillock_ui Qt6::Test)
    target_compile_definitions(ui_support PUBLIC HILLOCK_PROGRAM="$<TARGET_FILE:hillock>")
    hillock_tests(ui ui_support)
    add_dependencies(ui_command_line_test hillock)
    add_dependencies(ui_present_test hillock)
    add_test(NAME ui/export_on_a_2x_screen COMMAND ui_export_test vectorFilesLookLikeThePicture:neuron)
    set_tests_properties(ui/export_on_a_2x_screen PROPERTIES
                         TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=2")

    # The system's Python comes first, since that is where packages.txt puts NumPy.
    find_program(HILLOCK_PYTHON python3 HINTS /usr/bin REQUIRED)
    target_compile_definitions(ui_python_test PRIVATE PYTHON="${HILLOCK_PYTHON}"
                               RUN_EXPORTS="${CMAKE_CURRENT_SOURCE_DIR}/ui/run_exports.py")

    add_subdirectory(bench)
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
set(CLOCKSLIDE_TEST_TABLES ${PROJECT_BINARY_DIR}/test-tables CACHE PATH "Where the tests keep the tables that they share")

add_library(clockslide_testing INTERFACE)
target_link_libraries(clockslide_testing INTERFACE clockslide_io Qt6::Test)
target_compile_definitions(clockslide_testing INTERFACE
    CLOCKSLIDE_SANITIZERS="${CLOCKSLIDE_SANITIZERS}"
    CLOCKSLIDE_SOURCE="${PROJECT_SOURCE_DIR}" CLOCKSLIDE_TEST_TABLES="${CLOCKSLIDE_TEST_TABLES}"
    CLOCKSLIDE_CLI="$<TARGET_FILE:clockslide-cli>" CLOCKSLIDE_WINDOW="$<TARGET_FILE:clockslide>")

set(timeout 600)
if(CMAKE_CROSSCOMPILING AND NOT WIN32)
    set(timeout 3600) # qemu is many times slower than the processor that it runs on.
endif()

add_custom_target(tests)
add_custom_target(test-mocs)

# A folder is one program, and each NAME_test.cpp in it one test: see support/suite.h.
function(clockslide_tests name folder)
    clockslide_sources(files ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    add_executable(${name}_tests ${files})
    # The moc of Qt 6.4 cannot parse GCC's <concepts>, so it is told that it has read that already.
    set_target_properties(${name}_tests PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    target_link_libraries(${name}_tests PRIVATE clockslide_testing ${ARGN})
    if(CLOCKSLIDE_SANITIZERS AND NOT folder MATCHES "^core")
        target_compile_options(${name}_tests PRIVATE -O0) # These do little work of their own.
    elseif(NOT MSVC)
        target_compile_options(${name}_tests PRIVATE -O1) # Test code builds twice as fast so.
    endif()
    add_dependencies(tests ${name}_tests)
    add_dependencies(test-mocs ${name}_tests_autogen)
    list(FILTER files INCLUDE REGEX "_test\\.cpp$")
    foreach(file ${files})
        string(REGEX REPLACE ".*/(.*)_test\\.cpp" "\\1" suite ${file})
        add_test(NAME ${name}/${suite} COMMAND ${name}_tests ${suite})
        set_tests_properties(${name}/${suite} PROPERTIES
            TIMEOUT ${timeout} ENVIRONMENT QTEST_FUNCTION_TIMEOUT=${timeout}000)
    endforeach()
endfunction()

clockslide_tests(core core clockslide_io_history)
clockslide_tests(search core/search clockslide_train)
clockslide_tests(picture core/picture clockslide_io_pictures clockslide_train_digits)
clockslide_tests(cli cli Qt6::Gui)
clockslide_tests(ui ui clockslide_ui clockslide_drawing)
add_dependencies(picture_tests clockslide-cli)
add_dependencies(cli_tests clockslide-cli)
add_dependencies(ui_tests clockslide)

clockslide_sources(files ${CMAKE_CURRENT_SOURCE_DIR}/bench)
add_executable(clockslide-bench EXCLUDE_FROM_ALL ${files})
target_link_libraries(clockslide-bench PRIVATE clockslide_testing clockslide_ui clockslide_drawing)
add_dependencies(clockslide-bench clockslide clockslide-cli)

add_executable(clockslide-screenshots EXCLUDE_FROM_ALL screenshots/main.cpp)
target_link_libraries(clockslide-screenshots PRIVATE clockslide_testing clockslide_ui clockslide_drawing)

add_executable(clock-game games/clock_game.cpp)
target_link_libraries(clock-game PRIVATE clockslide_drawing clockslide_clock)

# Without libFuzzer they are only compiled, so that they cannot fall behind.
foreach(reader puzzle moves game history geometry)
    if(CLOCKSLIDE_WITH_FUZZERS)
        add_executable(fuzz_${reader} fuzz/${reader}.cpp)
        target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${reader} OBJECT fuzz/${reader}.cpp)
    endif()
    target_link_libraries(fuzz_${reader} PRIVATE clockslide_io)
endforeach()
target_link_libraries(fuzz_history PRIVATE clockslide_io_history)
target_compile_definitions(fuzz_history PRIVATE CLOCKSLIDE_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_geometry PRIVATE clockslide_picture clockslide_opencv)

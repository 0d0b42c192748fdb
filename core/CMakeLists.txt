function(clockslide_layer name)
    cmake_parse_arguments(layer "" "" "FOLDERS;USES" ${ARGN})
    clockslide_sources(files ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${layer_FOLDERS})
    string(REPLACE / _ target clockslide_${name})
    add_library(${target} STATIC ${files})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${layer_USES})
endfunction()

clockslide_layer(support USES Threads::Threads $<$<PLATFORM_ID:Windows>:synchronization>)
clockslide_layer(game)
clockslide_layer(clock USES clockslide_support)
clockslide_layer(sliding USES clockslide_support)
clockslide_layer(sliding/search FOLDERS beam ida nnue pdb problem USES clockslide_sliding)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
target_include_directories(clockslide_sliding_search SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
clockslide_layer(sliding/coach USES clockslide_sliding_search)
if(NOT CLOCKSLIDE_WITH_QT)
    return()
endif()

# OpenCV 5 has moved a part of imgproc to geometry. Debian ships the CMake files only with all of the modules, so
# without those files the modules are found by name.
add_library(clockslide_opencv INTERFACE)
find_package(OpenCV CONFIG QUIET COMPONENTS core imgproc)
if(OpenCV_FOUND AND OpenCV_VERSION VERSION_GREATER_EQUAL 4)
    target_link_libraries(clockslide_opencv INTERFACE opencv_imgproc $<TARGET_NAME_IF_EXISTS:opencv_geometry> opencv_core)
else()
    find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv5 opencv4 REQUIRED)
    target_include_directories(clockslide_opencv SYSTEM INTERFACE ${OPENCV_INCLUDE_DIR})
    foreach(module imgproc geometry core)
        if(EXISTS ${OPENCV_INCLUDE_DIR}/opencv2/${module}.hpp)
            string(TOUPPER OPENCV_${module} library)
            find_library(${library} opencv_${module} REQUIRED)
            target_link_libraries(clockslide_opencv INTERFACE ${${library}})
        endif()
    endforeach()
endif()
clockslide_layer(picture FOLDERS base dial digits figure jigsaw numbered tiles USES clockslide_clock clockslide_sliding)
target_link_libraries(clockslide_picture PRIVATE clockslide_opencv)

clockslide_layer(io FOLDERS storage tables text text/board text/clock text/context text/lexer text/parser wording
    USES clockslide_clock clockslide_game clockslide_sliding_coach Qt6::Core)
target_include_directories(clockslide_io SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_compile_definitions(clockslide_io PUBLIC CLOCKSLIDE_VERSION="${PROJECT_VERSION}")

# The files are patched into an object, as compiling them as arrays is slow. Their reader calls Q_INIT_RESOURCE(NAME).
function(clockslide_weights target name)
    set(entries "")
    foreach(file ${ARGN})
        file(RELATIVE_PATH alias ${PROJECT_SOURCE_DIR}/resources ${file})
        string(APPEND entries "<file alias=\"${alias}\">${file}</file>\n")
    endforeach()
    set(list ${CMAKE_CURRENT_BINARY_DIR}/${name}.qrc)
    file(CONFIGURE OUTPUT ${list} CONTENT "<RCC><qresource>\n${entries}</qresource></RCC>\n")
    qt_add_big_resources(objects ${list} OPTIONS --no-compress)
    set_target_properties(rcc_object_${name} PROPERTIES UNITY_BUILD OFF)
    target_sources(${target} PRIVATE ${objects})
endfunction()

file(GLOB weights CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/weights/*.bin)
clockslide_weights(clockslide_io weights ${weights})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent)
qt_add_resources(clockslide_io translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# It is apart from the rest of io, whose users need neither Qt's Gui nor OpenCV.
clockslide_layer(io/pictures USES clockslide_io clockslide_picture Qt6::Gui)
clockslide_weights(clockslide_io_pictures reader
    ${PROJECT_SOURCE_DIR}/resources/digits.bin ${PROJECT_SOURCE_DIR}/resources/captions.bin
    ${PROJECT_SOURCE_DIR}/resources/dial.bin ${PROJECT_SOURCE_DIR}/resources/seams.bin)

# It is apart too, so that only its users need SQLite.
find_package(SQLite3 3.35 REQUIRED)
clockslide_layer(io/history USES clockslide_io)
target_link_libraries(clockslide_io_history PRIVATE SQLite::SQLite3)

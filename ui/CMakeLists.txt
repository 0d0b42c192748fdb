# A feature is a folder. Its `state` and the folders that all features build on make one target, which links no widgets
# and so can include none. Its widgets make another, which sees only those that it uses.
function(clockslide_ui_layer name)
    cmake_parse_arguments(layer "" "" "FOLDERS;USES" ${ARGN})
    clockslide_sources(files ${CMAKE_CURRENT_SOURCE_DIR} ${name} ${layer_FOLDERS})
    # AUTOMOC would parse all of Qt's headers again for each of ours, and compile its output apart.
    set(headers ${files})
    list(FILTER headers INCLUDE REGEX "\\.h$")
    if(NOT CLOCKSLIDE_ONLY_FOR_LINT)
        qt_wrap_cpp(mocs ${headers} OPTIONS --no-notes ${dbus_definition})
    endif()
    add_library(clockslide_ui_${name} STATIC ${files} ${mocs})
    target_link_libraries(clockslide_ui_${name} PUBLIC ${layer_USES})
endfunction()

# The window's time goes on Qt's code and on core, so optimising its own any further would only slow the build.
if(CLOCKSLIDE_SANITIZERS)
    add_compile_options(-O0)
elseif(NOT MSVC)
    add_compile_options($<$<CONFIG:Release>:-Og>)
endif()
if(UNIX AND NOT APPLE)
    set(dbus_definition -DCLOCKSLIDE_WITH_DBUS)
endif()
# The command line draws with these two as well, so they link no widgets.
clockslide_ui_layer(drawing USES clockslide_io_pictures)
clockslide_ui_layer(figures USES clockslide_ui_drawing)
find_path(CGIF_INCLUDE_DIR cgif.h REQUIRED)
find_library(CGIF_LIBRARY cgif REQUIRED)
target_include_directories(clockslide_ui_figures SYSTEM PRIVATE ${CGIF_INCLUDE_DIR})
target_link_libraries(clockslide_ui_figures PRIVATE ${CGIF_LIBRARY})

clockslide_ui_layer(state FOLDERS support sound desktop navigation game */state
    USES clockslide_io_history clockslide_ui_drawing)
set_source_files_properties(desktop/native_screen.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
target_link_libraries(clockslide_ui_state PRIVATE
    $<$<PLATFORM_ID:Windows>:gdi32> "$<$<PLATFORM_ID:Darwin>:-framework CoreFoundation;-framework CoreGraphics>")
# CMake 3.22 has no target for OpenAL.
find_package(OpenAL REQUIRED)
target_include_directories(clockslide_ui_state SYSTEM PRIVATE ${OPENAL_INCLUDE_DIR})
target_link_libraries(clockslide_ui_state PRIVATE ${OPENAL_LIBRARY})
clockslide_ui_layer(widgets USES clockslide_ui_state Qt6::Widgets)
clockslide_ui_layer(play USES clockslide_ui_widgets)
clockslide_ui_layer(clock USES clockslide_ui_play)
clockslide_ui_layer(sliding FOLDERS sliding/editor sliding/photo sliding/review USES clockslide_ui_play)
clockslide_ui_layer(guide USES clockslide_ui_clock clockslide_ui_sliding)
clockslide_ui_layer(inbox USES clockslide_ui_clock clockslide_ui_sliding)
clockslide_ui_layer(history USES clockslide_ui_widgets)
clockslide_ui_layer(learn USES clockslide_ui_clock clockslide_ui_sliding)
clockslide_ui_layer(new_game USES clockslide_ui_sliding clockslide_ui_history)
find_package(Qt6 REQUIRED COMPONENTS PrintSupport)
clockslide_ui_layer(export USES clockslide_ui_widgets clockslide_ui_figures)
# It is private, as its definitions would keep other targets from sharing the precompiled headers.
target_link_libraries(clockslide_ui_export PRIVATE Qt6::PrintSupport)
clockslide_ui_layer(shell USES clockslide_ui_guide clockslide_ui_new_game clockslide_ui_learn clockslide_ui_inbox)
target_link_libraries(clockslide_ui_shell PUBLIC clockslide_ui_export)
add_library(clockslide_ui ALIAS clockslide_ui_shell)
if(dbus_definition)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    # The targets that share its precompiled headers must have the same definitions.
    target_link_libraries(clockslide_ui_widgets PUBLIC Qt6::DBus)
    target_compile_definitions(clockslide_ui_widgets PUBLIC ${dbus_definition})
endif()

target_precompile_headers(clockslide_ui_widgets PRIVATE
    <QApplication> <QPainter> <QtEvents> widgets/controls.h widgets/page.h)
foreach(name play clock sliding guide history new_game learn inbox shell)
    target_precompile_headers(clockslide_ui_${name} REUSE_FROM clockslide_ui_widgets)
endforeach()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB files CONFIGURE_DEPENDS ${resources}/icons/*.png ${resources}/manual/*/*)
qt_add_resources(clockslide_ui_shell window PREFIX / BASE ${resources} FILES ${files})

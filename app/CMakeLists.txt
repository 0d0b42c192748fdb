clockslide_sources(files ${CMAKE_CURRENT_SOURCE_DIR}/train)
list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
add_library(clockslide_train STATIC ${files})
target_link_libraries(clockslide_train PUBLIC clockslide_sliding_search)
if(NOT MSVC)
    # These let its loops be vectorised, while every processor still computes the same weights.
    target_compile_options(clockslide_train PRIVATE -fno-math-errno -fno-trapping-math -ffp-contract=off)
endif()
add_executable(clockslide-train train/main.cpp)
target_link_libraries(clockslide-train PRIVATE clockslide_train)
if(NOT CLOCKSLIDE_WITH_QT)
    return()
endif()

clockslide_sources(files ${CMAKE_CURRENT_SOURCE_DIR}/drawing)
add_library(clockslide_drawing STATIC EXCLUDE_FROM_ALL ${files})
target_link_libraries(clockslide_drawing PUBLIC clockslide_sliding Qt6::Gui)

clockslide_sources(files ${CMAKE_CURRENT_SOURCE_DIR}/cli)
add_executable(clockslide-cli ${files})
target_link_libraries(clockslide-cli PRIVATE clockslide_io)

add_executable(clockslide WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(clockslide PRIVATE clockslide_ui)

install(TARGETS clockslide clockslide-cli BUNDLE DESTINATION .)

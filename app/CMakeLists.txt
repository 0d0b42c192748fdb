clockslide_sources(files ${CMAKE_CURRENT_SOURCE_DIR}/train)
add_executable(clockslide-train ${files})
target_link_libraries(clockslide-train PRIVATE clockslide_sliding_search)
if(NOT MSVC)
    # These let its loops be vectorised, while every processor still computes the same weights.
    target_compile_options(clockslide-train PRIVATE -fno-math-errno -fno-trapping-math -ffp-contract=off)
endif()
if(NOT CLOCKSLIDE_WITH_QT)
    return()
endif()

clockslide_sources(files ${CMAKE_CURRENT_SOURCE_DIR}/cli)
add_executable(clockslide-cli ${files})
target_link_libraries(clockslide-cli PRIVATE clockslide_io)

add_executable(clockslide WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(clockslide PRIVATE clockslide_ui)

install(TARGETS clockslide clockslide-cli BUNDLE DESTINATION .)

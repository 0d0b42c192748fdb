set(sources ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/ui)
set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -disable-heuristic similartext
    -tr-function-alias QT_TRANSLATE_NOOP+=toTranslate -I ${PROJECT_SOURCE_DIR} ${sources})

# The files here are the list of languages. The English one holds only plurals.
file(GLOB whole CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.ts)
list(REMOVE_ITEM whole clockslide_en.ts)
list(TRANSFORM whole PREPEND copies/ OUTPUT_VARIABLE copies)

add_custom_target(translate
    COMMAND ${lupdate} -ts ${whole}
    COMMAND ${lupdate} -pluralonly -ts clockslide_en.ts
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)

# Updates copies, and fails if that leaves a string untranslated.
add_custom_target(check-translations
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR} copies
    COMMAND ${lupdate} -ts ${copies}
    COMMAND ${lupdate} -pluralonly -ts copies/clockslide_en.ts
    COMMAND sh -c "! grep -B4 -E 'type=\"unfinished\"|<(translation|numerusform)></' copies/*.ts" VERBATIM)

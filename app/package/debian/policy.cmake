# CPack runs this on the staged files. It applies what Debian's policy asks beyond an ordinary installation.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
set(here ${CMAKE_CURRENT_LIST_DIR})

function(must_run)
    execute_process(COMMAND ${ARGV} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(STRINGS ${here}/changelog newest LIMIT_COUNT 1)
if(NOT newest MATCHES "^clockslide \\(${CPACK_PACKAGE_VERSION}\\)")
    message(FATAL_ERROR "${here}/changelog has no entry for version ${CPACK_PACKAGE_VERSION}.")
endif()
file(COPY ${here}/changelog DESTINATION ${usr}/share/doc/clockslide)
file(GLOB manual_pages ${usr}/share/man/man6/*)
must_run(gzip -9 --no-name ${manual_pages} ${usr}/share/doc/clockslide/changelog)

file(MAKE_DIRECTORY ${usr}/games)
foreach(program clockslide clockslide-cli)
    must_run(strip --remove-section=.comment --remove-section=.note ${usr}/bin/${program})
    file(RENAME ${usr}/bin/${program} ${usr}/games/${program})
endforeach()
file(REMOVE_RECURSE ${usr}/bin)

# The modes would otherwise follow the builder's umask.
must_run(chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY})

# Installs BUILD under SCRATCH, at a path like a player's, and uses the programs from there.
cmake_minimum_required(VERSION 3.25)

set(prefix "${SCRATCH}/Zoë’s games")
file(REMOVE_RECURSE ${SCRATCH})
file(MAKE_DIRECTORY ${prefix})

function(run)
    execute_process(COMMAND ${ARGV} WORKING_DIRECTORY ${prefix} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(expect_files)
    foreach(pattern IN LISTS ARGV)
        file(GLOB_RECURSE found "${prefix}/${pattern}")
        if(NOT found)
            message(SEND_ERROR "${pattern} is missing")
        endif()
    endforeach()
endfunction()

# The subsystem in a program's header is 02 for one with windows alone, and 03 for one that gets a console.
function(expect_windows_program name subsystem)
    file(READ ${prefix}/${name} bytes HEX)
    string(FIND ${bytes} 504500006486 header) # "PE", for x86-64
    math(EXPR place "${header} + 2 * 92")
    string(SUBSTRING ${bytes} ${place} 2 found)
    if(NOT found STREQUAL subsystem)
        message(SEND_ERROR "${name} has the subsystem ${found}")
    endif()

    file(READ ${CMAKE_CURRENT_LIST_DIR}/../../packaging/windows/echelon.manifest manifest HEX)
    file(READ ${CMAKE_CURRENT_LIST_DIR}/../../packaging/windows/echelon.ico icon OFFSET 10000 LIMIT 64 HEX)
    string(HEX ProductVersion version)
    string(REGEX REPLACE .. "\\000" version ${version}) # UTF-16
    foreach(resource manifest icon version)
        string(FIND ${bytes} ${${resource}} place)
        if(place EQUAL -1)
            message(SEND_ERROR "${name} has no ${resource}")
        endif()
    endforeach()
endfunction()

run(${CMAKE_COMMAND} --install ${BUILD} --config ${CONFIG} --prefix ${prefix})
if(SYSTEM STREQUAL Windows)
    expect_files(LICENSE docs/editor.md translations/qt*_de.qm translations/qt*_zh_CN.qm)
    if(EMULATOR) # Only a cross build gathers the libraries.
        expect_files(licences/LGPL-3 licences/qt6-base.txt)
    endif()
    expect_windows_program(echelon.exe 02)
    expect_windows_program(echelon-cli.exe 03)
    # The programs must find every DLL and plugin in their own folder.
    unset(ENV{WINEPATH})
    set(cli ${EMULATOR} ${prefix}/echelon-cli.exe)
    set(design ${CMAKE_CURRENT_LIST_DIR}/../../resources/examples/vanguard.formation.json)
else()
    expect_files(share/doc/echelon/LICENSE share/doc/echelon/docs/editor.md)
    set(cli ${prefix}/bin/echelon-cli)
    set(design ${prefix}/share/echelon/examples/vanguard.formation.json)
endif()
if(SYSTEM STREQUAL Linux)
    expect_files(share/applications/echelon.desktop share/icons/echelon.svg share/mime/packages/echelon.xml)
    set(ENV{QT_QPA_PLATFORM} offscreen)
    run(${prefix}/bin/echelon --version)
endif()

run(${cli} simulate ${design} --switch 1:2 --seconds 5)
run(${cli} export ${design} --to ${prefix}/game)
run(${cli} render ${design} --wing 1 -o "${prefix}/Flügel 1.png")
expect_files(game/mods/EchelonBridge.java game/saves/common/*.data "Flügel 1.png")

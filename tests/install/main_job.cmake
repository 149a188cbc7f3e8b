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

run(${CMAKE_COMMAND} --install ${BUILD} --config ${CONFIG} --prefix ${prefix})
expect_files(share/doc/echelon/LICENSE share/doc/echelon/docs/editor.md)
if(CMAKE_HOST_LINUX)
    expect_files(share/applications/echelon.desktop share/icons/echelon.svg share/mime/packages/echelon.xml)
    set(ENV{QT_QPA_PLATFORM} offscreen)
    run(${prefix}/bin/echelon --version)
endif()

set(cli ${prefix}/bin/echelon-cli)
set(design ${prefix}/share/echelon/examples/vanguard.formation.json)
run(${cli} simulate ${design} --switch 1:2 --seconds 5)
run(${cli} export ${design} --to ${prefix}/game)
run(${cli} render ${design} --wing 1 -o "${prefix}/Flügel 1.png")
expect_files(game/mods/EchelonBridge.java game/saves/common/*.data "Flügel 1.png")

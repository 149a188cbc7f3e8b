# Shows that check.cmake, which ./dev lint runs, refuses a tree whose one file has this include.
function(expect_refusal name folder include cause)
    set(tree ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(WRITE ${tree}/${folder}/file.h "#include ${include}\n")
    add_test(NAME layers.${name} COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake
             WORKING_DIRECTORY ${tree})
    set_tests_properties(layers.${name} PROPERTIES PASS_REGULAR_EXPRESSION "CMake Error.*${cause}")
endfunction()

expect_refusal(upward core/model [["core/sim/trace.h"]] "not in a folder below")
expect_refusal(sideways widgets/grid [["widgets/fleet/fleet_model.h"]] "not in a folder below")
expect_refusal(files_on_flying core/io [["core/sim/trace.h"]] "not in a folder below")
expect_refusal(importer_in_style widgets/style [["core/catalog/catalog.h"]] "not in a folder below")
expect_refusal(qt_in_analysis core/analysis <QString> "is Qt")
expect_refusal(widgets_in_core core/saves <QWidget> "is in QtWidgets")
expect_refusal(unlisted_folder widgets/new <vector> "not in the table")

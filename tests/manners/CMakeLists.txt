echelon_tests(NAMES access fit markup themes tooltips wheel
              SOURCES ../game_ui/player.cpp tips.cpp tour.cpp
              LINKS echelon_editor_rig echelon_game_fixtures)

# Qt reads the scale factor once, as it starts. Wine hides QT_ variables unless they begin with WINE.
foreach(scale 1.25 1.5 2)
    add_test(NAME manners.fit_at_${scale} COMMAND manners_tests fit)
    set_tests_properties(manners.fit_at_${scale} PROPERTIES ENVIRONMENT
                         "QT_SCALE_FACTOR=${scale};WINEQT_SCALE_FACTOR=${scale}")
endforeach()

file(GLOB examples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} examples/*.formation.json)
qt_add_resources(echelon_io data PREFIX / FILES effects.json hulls.json ${examples})

file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)
qt_add_resources(echelon_style icons PREFIX / FILES ${icons})

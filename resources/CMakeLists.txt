qt_add_resources(echelon_io data PREFIX / FILES hulls.json examples/vanguard.formation.json)

file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)
qt_add_resources(echelon_style icons PREFIX / FILES ${icons})

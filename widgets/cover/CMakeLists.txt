echelon_widget_library(echelon_cover
    SOURCES cover_panel.cpp cover_view.cpp heat_map.cpp live_cover.cpp map_painter.cpp side_painter.cpp
            spacing_curve.cpp wing_figures.cpp
    LINKS echelon_preview)

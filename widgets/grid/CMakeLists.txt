echelon_widget_library(echelon_grid
    SOURCES code_actions.cpp own_shapes.cpp
            grid_painter.cpp grid_pointer.cpp grid_view.cpp slot_actions.cpp slot_painter.cpp wing_actions.cpp
            wing_model.cpp wing_panel.cpp wing_tabs.cpp
            shape_actions.cpp wing_picture.cpp
    LINKS echelon_document)

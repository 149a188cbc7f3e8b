echelon_widget_library(echelon_preview
    SOURCES backdrop_layers.cpp camera.cpp formation_layers.cpp frame.cpp layers.cpp playback.cpp
            preview_actions.cpp preview_panel.cpp preview_view.cpp programme.cpp ship_layers.cpp timeline.cpp
    LINKS echelon_document)

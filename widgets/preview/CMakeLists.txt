echelon_widget_library(echelon_preview
    SOURCES backdrop_layers.cpp camera.cpp condition_layers.cpp formation_layers.cpp frame.cpp layers.cpp
            lettering.cpp playback.cpp preview_actions.cpp preview_helm.cpp preview_panel.cpp preview_view.cpp
            programme.cpp ship_layers.cpp strokes.cpp timeline.cpp weapon_layers.cpp
    LINKS echelon_document)

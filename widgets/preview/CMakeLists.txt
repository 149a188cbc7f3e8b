echelon_widget_library(echelon_preview
    SOURCES backdrop_layers.cpp camera.cpp condition_layers.cpp formation_layers.cpp frame.cpp layers.cpp
            label_writer.cpp play_clock.cpp playback.cpp preview_actions.cpp preview_helm.cpp preview_panel.cpp
            preview_view.cpp run_builder.cpp scenario_choice.cpp ship_layers.cpp strokes.cpp timeline.cpp
            weapon_layers.cpp
    LINKS echelon_document)

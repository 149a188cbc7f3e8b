echelon_widget_library(echelon_game_link
    SOURCES bridge_actions.cpp bridge_watch.cpp campaign_notices.cpp differences_view.cpp
            folders_dialog.cpp game_folders.cpp game_link.cpp
            game_status.cpp hull_browser.cpp hull_model.cpp import_actions.cpp install_actions.cpp
            report.cpp save_dialog.cpp send_dialogs.cpp
    LINKS echelon_bridge echelon_grid echelon_jobs)

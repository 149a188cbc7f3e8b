echelon_widget_library(echelon_game_link
    SOURCES bridge_actions.cpp bridge_watch.cpp folders_dialog.cpp game_folders.cpp game_link.cpp
            game_status.cpp hull_browser.cpp hull_model.cpp import_actions.cpp install_actions.cpp
            job_queue.cpp report.cpp save_dialog.cpp
    LINKS echelon_bridge echelon_document)

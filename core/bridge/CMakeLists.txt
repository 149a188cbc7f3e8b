echelon_library(echelon_bridge
    SOURCES backups.cpp bridge.cpp bridge_status.cpp campaigns.cpp file_batch.cpp fingerprint.cpp live_fleet.cpp send.cpp
            send_history.cpp send_lock.cpp sent_config.cpp
    LINKS echelon_saves)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(echelon_bridge bridge PREFIX / BASE ${resources}
    FILES ${resources}/bridge/mod_info.json ${resources}/bridge/data/scripts/EchelonBridge.java)

echelon_library(echelon_bridge
    SOURCES bridge.cpp bridge_status.cpp config_export.cpp
    LINKS echelon_saves)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(echelon_bridge bridge PREFIX / BASE ${resources}
    FILES ${resources}/bridge/mod_info.json ${resources}/bridge/data/scripts/EchelonBridge.java)

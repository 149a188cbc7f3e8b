find_package(EXPAT REQUIRED)
find_package(PkgConfig REQUIRED)
# Debian's CMake package for libzip insists on its command-line tools, and libcsv has none.
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

echelon_library(echelon_game
    SOURCES bridge.cpp bridge_status.cpp campaign_import.cpp campaign_reader.cpp catalog.cpp
            catalog_loader.cpp config_export.cpp csv_table.cpp data_folder.cpp fleet_mapping.cpp
            game_data.cpp game_json.cpp install.cpp luna_settings.cpp mod_config.cpp mod_list.cpp
            outfitting.cpp saves.cpp spec_files.cpp spec_reader.cpp xml_stream.cpp xstream_graph.cpp
    LINKS echelon_io)
target_link_libraries(echelon_game PRIVATE EXPAT::EXPAT PkgConfig::libzip ${CSV_LIBRARY})
target_include_directories(echelon_game SYSTEM PRIVATE ${CSV_INCLUDE_DIR})

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(echelon_game bridge PREFIX / BASE ${resources}
    FILES ${resources}/bridge/mod_info.json ${resources}/bridge/data/scripts/EchelonBridge.java)

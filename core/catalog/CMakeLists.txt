find_package(libcsv REQUIRED)

echelon_library(echelon_catalog
    SOURCES catalog.cpp catalog_loader.cpp csv_table.cpp data_folder.cpp effect_table.cpp effects.cpp
            faction_files.cpp factions.cpp
            game_data.cpp game_json.cpp
            install.cpp mod_list.cpp outfitting.cpp spec_files.cpp spec_reader.cpp table_rows.cpp
    LINKS echelon_io)
target_link_libraries(echelon_catalog PRIVATE libcsv::csv)

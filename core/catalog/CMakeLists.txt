# libcsv has no CMake package.
find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

echelon_library(echelon_catalog
    SOURCES catalog.cpp catalog_loader.cpp csv_table.cpp data_folder.cpp game_data.cpp game_json.cpp
            install.cpp mod_list.cpp outfitting.cpp spec_files.cpp spec_reader.cpp
    LINKS echelon_io)
target_link_libraries(echelon_catalog PRIVATE ${CSV_LIBRARY})
target_include_directories(echelon_catalog SYSTEM PRIVATE ${CSV_INCLUDE_DIR})

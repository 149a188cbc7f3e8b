find_package(EXPAT REQUIRED)
find_package(libzip REQUIRED)

echelon_library(echelon_saves
    SOURCES campaign_import.cpp campaign_reader.cpp fleet_changes.cpp fleet_reader.cpp live_figures.cpp
            luna_settings.cpp mod_config.cpp saves.cpp xml_stream.cpp
            xstream_graph.cpp
    LINKS echelon_catalog)
target_link_libraries(echelon_saves PRIVATE EXPAT::EXPAT libzip::zip)

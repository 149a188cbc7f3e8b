echelon_library(echelon_io
    SOURCES built_in.cpp csv.cpp design_reader.cpp design_writer.cpp files.cpp json_reader.cpp json_writer.cpp
            loose_json.cpp scenario_reader.cpp scenario_writer.cpp ship_reader.cpp
    LINKS echelon_model Qt6::Core nlohmann_json::nlohmann_json)

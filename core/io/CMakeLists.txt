echelon_library(echelon_io
    SOURCES built_in.cpp csv.cpp design_reader.cpp design_writer.cpp file_error.cpp files.cpp
            json_reader.cpp json_writer.cpp loose_json.cpp scenario_reader.cpp scenario_writer.cpp ship_reader.cpp
            ship_writer.cpp typed_copy.cpp
    LINKS echelon_model Qt6::Core nlohmann_json::nlohmann_json)
# The macros of windows.h must not reach the other files.
set_source_files_properties(files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")

echelon_library(echelon_text
    SOURCES breach_text.cpp names.cpp
    LINKS echelon_model Qt6::Core)

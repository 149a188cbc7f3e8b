echelon_library(echelon_text
    SOURCES breach_text.cpp explanations.cpp names.cpp
    LINKS echelon_sim Qt6::Core)

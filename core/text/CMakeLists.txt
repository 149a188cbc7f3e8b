echelon_library(echelon_text
    SOURCES breach_text.cpp explanations.cpp names.cpp translation.cpp
    LINKS echelon_sim Qt6::Core)

echelon_library(echelon_text
    SOURCES battle_text.cpp breach_text.cpp cover_text.cpp explanations.cpp finding_text.cpp fix_text.cpp language.cpp mnemonics.cpp
            names.cpp share_text.cpp ship_text.cpp translation.cpp trial_text.cpp
            suggest_text.cpp tuning_text.cpp
    LINKS echelon_io echelon_planning)

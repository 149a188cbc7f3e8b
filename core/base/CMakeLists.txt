find_package(Threads REQUIRED)

echelon_library(echelon_base
    SOURCES workers.cpp
    LINKS Threads::Threads)

echelon_library(echelon_jobs
    SOURCES job.cpp
    LINKS echelon_io Qt6::Widgets)

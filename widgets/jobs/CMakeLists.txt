echelon_library(echelon_jobs
    SOURCES background_job.cpp job.cpp
    LINKS echelon_io Qt6::Widgets)

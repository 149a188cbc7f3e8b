echelon_widget_library(echelon_jobs
    SOURCES background_job.cpp job.cpp
    LINKS echelon_style)

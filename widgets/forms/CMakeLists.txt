echelon_widget_library(echelon_forms
    SOURCES bound_form.cpp figure_box.cpp
    LINKS echelon_style)

find_package(PkgConfig REQUIRED)
pkg_check_modules(WebP REQUIRED IMPORTED_TARGET GLOBAL libwebp libwebpmux)

echelon_widget_library(echelon_sharing
    SOURCES clip_encoder.cpp clip_export.cpp legend.cpp picture.cpp picture_file.cpp share_actions.cpp
    LINKS echelon_escorts echelon_grid echelon_measures PkgConfig::WebP)

find_package(WebP REQUIRED)

echelon_widget_library(echelon_sharing
    SOURCES clip_encoder.cpp clip_export.cpp forum_picture.cpp legend.cpp picture.cpp picture_file.cpp share_actions.cpp
    LINKS echelon_escorts echelon_grid echelon_measures WebP::webp WebP::libwebpmux
          $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)

echelon_library(echelon_style
    SOURCES control_style.cpp controls.cpp icon_drawing.cpp icons.cpp keyboard_manners.cpp number_field.cpp plain_text.cpp player_input.cpp
            role_marks.cpp scale_bar.cpp scheme.cpp ship_art.cpp sprite_cache.cpp stamp.cpp theme.cpp wheel_guard.cpp
    LINKS echelon_jobs Qt6::Widgets)
target_precompile_headers(echelon_style PRIVATE
    <QAbstractItemView> <QAction> <QApplication> <QBoxLayout> <QMenu> <QMouseEvent> <QPainter> <QWidget>
    <algorithm> <functional> <map> <memory> <optional> <span> <variant>)

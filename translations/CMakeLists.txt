# echelon_en.ts holds only English plural forms; the source text is the rest of it.
file(GLOB catalogs CONFIGURE_DEPENDS echelon_*.ts)
qt_add_lrelease(echelon_text TS_FILES ${catalogs} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(echelon_text translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

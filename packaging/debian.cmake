set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME echelon)
set(CPACK_PACKAGE_CONTACT "The Echelon contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "formation editor for a Starsector mod")
set(CPACK_PACKAGE_DESCRIPTION "\
Lays out wings and escort groups for Deep Battle Formations, flies them under
the mod's rules, and sends them to the game.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see: the platform plugins, with the offscreen one
# for echelon-render; and Qt's own translations.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6gui6, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, qt6-wayland")

include(CPack)

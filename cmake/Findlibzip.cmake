include(ImportLibrary)
import_library(libzip::zip zip.h zip)
find_package_handle_standard_args(libzip REQUIRED_VARS zip_LIBRARY zip_INCLUDE_DIR)

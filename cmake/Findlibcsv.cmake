include(ImportLibrary)
import_library(libcsv::csv csv.h csv)
find_package_handle_standard_args(libcsv REQUIRED_VARS csv_LIBRARY csv_INCLUDE_DIR)

find_package(Java 17 REQUIRED COMPONENTS Runtime Development)
include(UseJava)
find_jar(JANINO_JAR janino)
find_jar(JANINO_API_JAR commons-compiler)
find_jar(JSON_JAR json-android)

set(java ${PROJECT_SOURCE_DIR}/tests/data/game/java)
file(GLOB stand_ins CONFIGURE_DEPENDS ${java}/stand_ins/*.java)
set(jars ${JANINO_JAR} ${JANINO_API_JAR} ${JSON_JAR})
add_jar(fake_game SOURCES ${java}/FakeGame.java ${java}/Member.java ${stand_ins} INCLUDE_JARS ${jars})
get_target_property(fake_game_jar fake_game JAR_FILE)
cmake_path(CONVERT "${fake_game_jar};${jars}" TO_NATIVE_PATH_LIST class_path)

echelon_tests(NAMES janino LINKS echelon_game_fixtures)
add_dependencies(bridge_mod_tests fake_game)
target_compile_definitions(bridge_mod_tests PRIVATE
    JAVA_PROGRAM="${Java_JAVA_EXECUTABLE}" JAVA_CLASS_PATH="${class_path}")

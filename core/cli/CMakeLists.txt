# A library, so that the tests can reach its parts.
add_library(manyheads_cli STATIC bigram.cpp bpe.cpp checkpoint.cpp corpus.cpp files.cpp
                                 llama_folder.cpp options.cpp progress.cpp run.cpp text.cpp)
target_link_libraries(manyheads_cli PUBLIC manyheads::core PRIVATE "${UTF8PROC_LIBRARY}")
target_include_directories(manyheads_cli SYSTEM PRIVATE "${UTF8PROC_INCLUDE_DIR}")

add_executable(manyheads_train main.cpp)
target_link_libraries(manyheads_train PRIVATE manyheads_cli)
set_target_properties(manyheads_train PROPERTIES OUTPUT_NAME manyheads-train
                                                 INSTALL_RPATH_USE_LINK_PATH ON
                                                 RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
install(TARGETS manyheads_train RUNTIME DESTINATION bin)

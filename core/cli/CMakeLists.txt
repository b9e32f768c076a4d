# A library, so that the tests can reach its parts.
add_library(manyheads_cli STATIC bigram.cpp bpe.cpp checkpoint.cpp corpus.cpp files.cpp
                                 llama_folder.cpp options.cpp progress.cpp run.cpp text.cpp)
target_link_libraries(manyheads_cli PUBLIC manyheads::core)

add_executable(manyheads_train main.cpp)
target_link_libraries(manyheads_train PRIVATE manyheads_cli)
set_target_properties(manyheads_train PROPERTIES OUTPUT_NAME manyheads-train
                                                 RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
install(TARGETS manyheads_train RUNTIME DESTINATION bin)

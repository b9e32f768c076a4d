include("${CMAKE_CURRENT_LIST_DIR}/manyheadsTargets.cmake")

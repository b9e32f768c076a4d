cmake_minimum_required(VERSION 3.21)
project(two_heads LANGUAGES CXX)

set(MANYHEADS_SOURCE "" CACHE PATH "A manyheads checkout to build, in place of an installed one")
if(MANYHEADS_SOURCE)
  add_subdirectory("${MANYHEADS_SOURCE}" manyheads)
else()
  find_package(manyheads REQUIRED)
endif()

add_executable(two_heads main.cpp)
target_link_libraries(two_heads PRIVATE manyheads::core)

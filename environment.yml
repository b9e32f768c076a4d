# The pinned toolchain. Emscripten's build string fixes the LLVM that it was made for.
channels:
  - conda-forge
dependencies:
  - emscripten=3.1.58=*_5
  - clang=19.1.7
  - clang-tools=19.1.7
  - binaryen=117
  - xsimd=14.2.0
  - catch2=3.16.0
  - libutf8proc=2.11.3
  - cmake=4.4.4
  - ninja=1.13.2
  - cxx-compiler=1.11.0
  - nodejs=22.22.3
  - python=3.12
  - ruff=0.16.9

# Flags for every target of a WebAssembly build.

if(MANYHEADS_WASM_VARIANT STREQUAL "simd")
  add_compile_options(-msimd128)
elseif(MANYHEADS_WASM_VARIANT STREQUAL "relaxed-simd")
  add_compile_options(-msimd128 -mrelaxed-simd)
elseif(MANYHEADS_WASM_VARIANT STREQUAL "scalar")
  # The benchmark's baseline: the same kernels, on vectors that xsimd spells out as scalars.
  add_compile_definitions(XSIMD_WITH_EMULATED=1 "XSIMD_DEFAULT_ARCH=emulated<128>")
else()
  message(FATAL_ERROR "MANYHEADS_WASM_VARIANT is '${MANYHEADS_WASM_VARIANT}'; "
                      "it must be simd, relaxed-simd or scalar")
endif()

# Without the prefix map, the build's bytes would depend on its folder.
add_compile_options(-fwasm-exceptions "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.")

# One ES module that runs anywhere: no Node built-in and no eval. It is handed its wasm as bytes.
add_link_options(
  -fwasm-exceptions -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT
  -sSTACK_SIZE=256KB -sINITIAL_MEMORY=2MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
  -sMEMORY_GROWTH_GEOMETRIC_CAP=2MB)

# For load({ threads }), which brings a shared memory of these same sizes. TextDecoder refuses one.
add_link_options(-sIMPORTED_MEMORY -sINCOMING_MODULE_JS_API=wasmBinary,wasmMemory,instantiateWasm
                 -sTEXTDECODER=0)

# Engines optimise a hot function only for its next call. A kernel that Binaryen had merged into its
# one caller would run unoptimised for the whole of a first, long call.
set(passes --one-caller-inline-max-function-size=40)
# In order of name, functions that are alike lie together, which gzips 2 kB smaller. Asking for
# a symbol map keeps the names until then.
string(APPEND passes ,--reorder-functions-by-name)
add_link_options(--emit-symbol-map -sBINARYEN_EXTRA_PASSES=${passes})

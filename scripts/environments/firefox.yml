# A second browser engine for the page's tests.
channels:
  - conda-forge
dependencies:
  - firefox=157.0

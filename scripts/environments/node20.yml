# The oldest Node that the package supports, for machines whose own Node is newer.
channels:
  - conda-forge
dependencies:
  - nodejs=20.20.2

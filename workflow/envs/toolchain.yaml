# The programs that jobs start, for `--software-deployment-method conda`. `./run` and
# `tilework run` provide them without it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clangxx=22
  - lld=22
  - llvm-tools=22
  - gtest

# What only the tests need. `./run pytest` installs it beside the environment, once.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pytorch-cpu
  - libblas=*=*openblas  # A tenth of the size of MKL.
  - cuda-nvcc-impl
  - cuda-version=13.0
  - gxx  # nvcc's preprocessor.

channels:
  - conda-forge
dependencies:
  - python=3.12
  - pytorch-cpu
  - py-opencv
  - pillow
  - numpy
  - fonts-conda-forge
  - ruff
  - mypy

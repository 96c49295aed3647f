# conda env create -f environment.yml && conda activate yahtzee-odds && yahtzee-workbook
name: yahtzee-odds
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12  # Binder understands only one version
  - charset-normalizer>=3.4
  - filelock>=3.20.3
  - ipykernel>=6.29
  - ipython>=8.18
  - ipywidgets>=8.1.5,<9
  - jinja2>=3.1.4
  - jupyterlab>=4.3,<5
  - latex2mathml>=3.77
  - markdown-it-py>=3
  - markupsafe>=2.1
  - matplotlib-base>=3.9
  - mdit-py-plugins>=0.4
  - nbconvert-core>=7.16.4
  - nbformat>=5.10.4
  - nbval>=0.11
  - numpy>=2.0
  - openpyxl>=3.1.5
  - pillow>=10.3
  - pytest-xdist>=3.8
  - pyzmq>=25.1
  - segno>=1.6
  - tqdm>=4.66.3
  - traitlets>=5.13
  - pip
  - pip:
      - --editable .

# A paper's results section, for a method that runs outside mda. docs/test-your-method.md walks through it:
#   mda export study.yaml --out exported --similarities semantic,functional --matrices npy
#   python3 notebook.py exported
#   mda run study.yaml
datasets: [hmdd-3.2]
predictors:
  - {type: scores, name: mine, folder: exported}
  - {type: scores, name: no-mirnas, folder: exported, file: no-mirnas}
  - attention
  - scmfmda
against: mine
protocols:
  - k-fold
  - {type: k-fold, name: balanced, negatives: 1}
  - new-disease
  - new-mirna
  - new-both
  - {type: by-date, before: 2016}
metrics: [auc, average-precision, degree-matched-auc, accuracy, mcc]

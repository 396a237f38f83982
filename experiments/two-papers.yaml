# SCMFMDA and QIMCMDA on HMDD v2.0, the benchmark of both papers, beside the degree baseline.
datasets:
  - hmdd-2.0
predictors:
  - scmfmda
  - qimcmda
protocols:
  - {type: k-fold, folds: 5, repeats: 10}

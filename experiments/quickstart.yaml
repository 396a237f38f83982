# Both papers' methods on made-up data: offline, and done in seconds.
datasets:
  - synthetic
predictors:
  - scmfmda
  - qimcmda

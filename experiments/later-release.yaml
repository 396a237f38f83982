# Train on HMDD v2.0, and test on the pairs that were added up to v3.1.
datasets: [hmdd-2.0]
predictors: [scmfmda, qimcmda, icfmda, stack]
protocols:
  - {type: later-release, source: benchmark-2019}

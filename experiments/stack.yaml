# The learned predictor beside both papers' methods, on two releases of HMDD and under three questions:
# more pairs for known entities, a new disease, and a new miRNA.
name: stack
datasets: [hmdd-2.0, hmdd-3.2]
predictors: [stack, scmfmda, qimcmda]
protocols: [k-fold, new-disease, new-mirna]

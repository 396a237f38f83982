# Diseases, and then miRNAs, of which no pair is known.
datasets: [hmdd-2.0]
predictors: [scmfmda, qimcmda, icfmda, stack]
protocols: [new-disease, new-mirna]
metrics: [disease-auc, auc, average-precision, {type: recall, k: 20}]

# The field's one benchmark that is split by time: trained on the pairs up to 2020, and tested on those from 2021.
# It has nearly ten million cells: stack takes about 15 seconds, and needs 4 GB of memory.
datasets: [timely-mda]
predictors: [forecast, attention, scmfmda, qimcmda, stack]
protocols: [published-split]
metrics: [auc, average-precision, disease-auc, degree-matched-auc]

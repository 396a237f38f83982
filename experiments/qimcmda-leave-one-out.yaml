# QIMCMDA's comparison with each of the 5,430 pairs held out alone. It takes hours, most of them imcmda's.
# For a first look, add: --set protocols.0.sample=200
datasets: [hmdd-2.0]
predictors: [qimcmda, imcmda, rlsmda, wbsmda]
protocols: [leave-one-out]

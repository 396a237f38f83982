# SCMFMDA's comparison with each of the 5,430 pairs held out alone.
# For a first look, add: --set protocols.0.sample=200
datasets: [hmdd-2.0]
predictors: [scmfmda, icfmda, sacmda]
protocols: [leave-one-out]

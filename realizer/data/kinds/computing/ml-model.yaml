version: 2
noun: model
class: work
words: model | ml model | machine learning model | experiment
signs: parameters + accuracy | epochs + learning rate | framework + accuracy | accuracy + f1 | parameters + context window | architecture + dataset | learning rate | f1 | auc | precision + recall | context window
subject: "{@name} | model {@id}"
frames:
  architecture | algorithm | type: "{name} {kind} | uses a {name} architecture"
  task: "{kind} for {term} | performs {term}"
  developer | organization | author | creator: "was developed by {name}"
  framework | library: "was built with {name}"
  version:
    type: code
    say:
      - "is at version {code}"
  parameters | params: "has {number} parameters | has {name} parameters"
  layers: "has {number} layers"
  context window tokens: "has a context window of {number} tokens"
  context window | context length: "has a context window of {amount}"
  size: "takes up {measure}"
  dataset | training data | trained on: "was trained on {name}"
  epochs: "was trained for {number} epochs"
  training time: "took {measure} to train"
  learning rate | lr: "uses a learning rate of {code}"
  batch size: "uses a batch size of {number}"
  optimizer: "uses the {name} optimizer"
  accuracy: "reaches an accuracy of {amount}"
  precision: "reaches a precision of {amount}"
  recall: "reaches a recall of {amount}"
  f1 | f1 score: "reaches an F1 score of {amount}"
  auc | roc auc: "reaches an AUC of {amount}"
  loss: "has a loss of {amount}"
  latency | inference time: "has a latency of {amount}"
  release date | released: "was released on {date}"
  license: "is licensed under {name}"

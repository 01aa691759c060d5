version: 2
noun: cluster
class: record
words: cluster | kubernetes cluster
signs: nodes + kubernetes version | nodes + pods | nodes + autoscaling
subject: "the {@name:code} cluster"
frames:
  provider | cloud: "is hosted on {name}"
  region: "is in {code}"
  kubernetes version | k8s version:
    type: code
    say: "runs Kubernetes {code}"
  nodes: "has {number} nodes"
  pods | running pods: "runs {number} pods"
  autoscaling: "uses autoscaling"

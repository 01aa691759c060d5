version: 2
noun: deployment
class: record
words: deployment | deploy | rollout
signs: service + environment + version | environment + replicas | environment + rolled back | image + replicas | rolled back | environment + commit | replicas + namespace | deployed by + environment + service
subject: "deployment {@id} | the {@service} deployment | {@name}"
headline:
  - "version {@version:code} of {@service} was deployed to {@environment:term}[ by {@deployed by}][ on {@date:date}]"
frames:
  service | application | app | project: "is for {name}"
  version | tag | release:
    type: code
    say:
      - "shipped version {code}"
  environment | env | target | stage: "went to {term}"
  deployed by | user | author | triggered by: "was run by {name}"
  date | deployed | deployed at | timestamp | started at: "was run on {date}"
  region: "runs in {code}"
  cluster: "runs on the {code} cluster"
  namespace: "is in the {code} namespace"
  image: "uses the image {code}"
  commit | commit sha | sha:
    type: code
    say:
      - "includes commit {code}"
  strategy: "uses a {term} strategy"
  replicas | instances | pods: "has {number} replicas"
  duration: "took {measure}"
  downtime: "caused {measure} of downtime"
  approved by: "was approved by {name}"
  success | successful: "succeeded"
  rolled back | rollback: "was rolled back[ because of {@rollback reason:nouns}]"
  rollback reason: "was rolled back because of {nouns}"
  previous version:
    type: code
    say: "follows version {code}"

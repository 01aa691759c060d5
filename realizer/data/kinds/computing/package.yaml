version: 2
noun: package
class: work
words: package | library | module | dependency | plugin
signs: version + author + description + license | version + license | version + weekly downloads | version + dependencies | version + maintainer | version + monthly downloads | dependents | weekly downloads | dependencies + license
subject: "{@name}"
frames:
  language: "{name} {kind} | is written in {name}"
  ecosystem | registry | package manager: "{kind} on {name} | is published on {name}"
  author | publisher: "{kind} by {name} | is published by {name}"
  maintainer: "has {number} maintainers | is maintained by {name}"
  description | summary: "is described as {quote}"
  version | latest version | current version:
    type: code
    say:
      - "is at version {code}"
  release date | released | published | last published | last release: "was released on {date}"
  license | licence: "is licensed under {name}"
  dependencies | requires | depends on: "has {number} dependencies | depends on {name}"
  dependents: "has {number} dependents"
  requires python | python version: "requires Python {code}"
  size | unpacked size | install size: "takes up {measure}"
  weekly downloads | downloads per week: "gets {number} downloads a week"
  monthly downloads | downloads per month: "gets {number} downloads a month"
  downloads: "has {number} downloads"
  stars: "has {number} stars"
  vulnerabilities: "has {number} known vulnerabilities"
  keywords | tags: "is tagged {quote}"
  deprecated: "is deprecated"

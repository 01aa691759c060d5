version: 2
noun: repository
class: work
words: repository | repo | software source code
signs: stars + forks | default branch | forks + open issues | contributors + license | open issues + stars | last commit | contributors + commits | language + stars + license
subject: "{@name}"
frames:
  private: "private {kind} | is private"
  visibility: "{term} {kind} | is {term}"
  language | primary language | programming language: "{name} {kind} | is written in {name}"
  owner | organization | org: "{kind} owned by {name} | is owned by {name}"
  maintainer: "is maintained by {name}"
  description: "is described as {quote}"
  stars | stargazers: "has {number} stars"
  forks: "has {number} forks | is a fork"
  watchers: "has {number} watchers"
  contributors: "has {number} contributors"
  commits: "has {number} commits"
  open issues: "has {number} open issues"
  issues: "has {number} issues"
  open pull requests | open prs: "has {number} open pull requests"
  pull requests | prs: "has {number} pull requests"
  size: "takes up {measure}"
  license | licence: "is licensed under {name}"
  topics | tags: "is tagged {quote}"
  default branch: "uses {code} as its default branch"
  latest release | latest version | version: "is at version {code}"
  created date | created: "was created on {date}"
  last commit | last commit date: "last received a commit on {date}"
  last push | pushed at: "'s last push was on {date}"
  last updated | updated date: "was last updated on {date}"
  archived: "is archived"

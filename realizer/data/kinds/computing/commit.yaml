version: 2
noun: commit
class: record
words: commit | changeset
signs: hash + author | author + message + files changed | message + additions + deletions | hash + files changed | branch + additions + deletions
subject: "commit {@hash} | commit {@id}"
frames:
  hash | sha | revision | short sha:
    type: code
    say:
      - "has the hash {code}"
  message | subject | title: "({quote})"
  author: "was made by {name}"
  date | timestamp | committed | committed at | authored date: "was made on {date}"
  branch: "is on the {code} branch"
  repository | repo | project: "is in {code}"
  committer: "was committed by {name}"
  files changed | changed files | files: "changes {number} files | changes {name}"
  additions | insertions | lines added: "adds {number} lines"
  deletions | lines deleted | lines removed: "removes {number} lines"
  parent: "follows commit {code}"
  tag: "is tagged {code}"
  merge: "is a merge commit"
  signed: "is signed"
  verified: "is verified"

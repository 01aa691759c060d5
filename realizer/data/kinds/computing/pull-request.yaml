version: 2
noun: pull request
class: record
words: pull request | pr | merge request
signs: source branch + target branch | author + reviewers + additions | merged + author | approvals + author | reviewers + files changed
subject: "pull request {@id} | the pull request {@title:quote}"
frames:
  title | name: "({quote})"
  author | user | opened by | created by: "was opened by {name}"
  created date | created | opened: "was opened on {date}"
  repository | repo: "was opened in {code}"
  source branch | head | head branch | branch: "goes from {code} into {@target branch:code} | comes from the {code} branch"
  target branch | base | base branch: "targets {code}"
  commits: "contains {number} commits"
  files changed | changed files: "changes {number} files"
  additions | lines added | insertions: "adds {number} lines"
  deletions | lines deleted | lines removed: "removes {number} lines"
  reviewers: "has {number} reviewers | is assigned to {name} for review"
  approvals: "has {number} approvals"
  comments: "has {number} comments"
  labels: "is labeled {quote}"
  checks passed | ci passed | checks passing: "has passed its checks"
  draft: "is a draft"
  conflicts: "has conflicts"
  merged | merged date: "was merged on {date} | has been merged"
  merged by: "was merged by {name}"

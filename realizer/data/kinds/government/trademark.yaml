version: 2
noun: trademark
class: work
words: trademark
signs: mark + classes | mark + filing date
subject: "the trademark {@mark} | trademark {@id}"
frames:
  mark: "is for {name}"
  applicant | owner: "was filed by {name}"
  filing date | filed: "was filed on {date}"
  classes: "covers classes {code}"
  registered: "was registered on {date} | is registered"

version: 2
noun: marriage license
class: record
words: marriage license | marriage licence
signs: couple + officiant | couple + county + issued
subject: "the marriage license of {@couple} | the marriage license"
frames:
  couple | spouses: "is for {name}"
  county: "was issued in {county} | was issued in the county of {name}"
  issued | issue date: "was issued on {date}"
  valid days: "is valid for {number} days"
  officiant: "names {name} as the officiant"
  witnesses: "names {name} as witnesses"
  wedding date | ceremony date: "is for a wedding on {date}"

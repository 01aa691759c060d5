version: 2
noun: print job
class: record
words: print job
signs: printer + copies | copies + duplex
subject: "the print job for {@document:code} | print job {@id}"
frames:
  document | file: "is for {code}"
  user | submitted by: "was sent by {name}"
  printer: "was sent to {name}"
  pages: "has {number} pages"
  copies: "is for {number} copies"
  color: "is in color"
  duplex | double sided: "is double-sided"

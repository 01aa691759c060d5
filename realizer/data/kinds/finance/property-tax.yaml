version: 2
noun: parcel
class: record
words: property tax | tax bill
signs: assessed value + tax due | homestead exemption
subject: "parcel {@parcel} | parcel {@id} | {@address}"
frames:
  parcel | parcel number | parcel id:
    type: code
    say: "(parcel {code})"
  address: "is at {name}"
  owner: "is owned by {name}"
  assessed value: "is assessed at {amount}"
  annual tax: "owes {amount} in annual tax[ for {@tax year:year}]"
  tax due | tax amount | tax: "owes {amount} in tax[ for {@tax year:year}]"
  tax year: "is taxed for {year}"
  tax rate: "is taxed at {amount}"
  due date: "has a payment deadline of {date}"
  homestead exemption | homestead: "has a homestead exemption"
  paid: "is paid up"
  delinquent: "is delinquent"
  notes | note | comments | remarks: "has the note {quote}"

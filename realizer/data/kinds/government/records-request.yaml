version: 2
noun: request
class: record
words: records request | foi request | foia request
signs: requester + pages released | requester + seeking | requester + redacted
subject: "{@requester}'s request | request {@id}"
frames:
  requester | requestor: "was made by {name}"
  seeking | records requested | records sought: "is for {term}"
  agency: "was sent to {value}"
  received | date received: "was received on {date}"
  days to close: "took {number} days to close | took {measure} to close"
  pages released: "led to the release of {number} pages"
  redacted: "involved redactions"
  exemption: "was subject to the exemption {quote}"

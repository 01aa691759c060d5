version: 2
noun: session
class: record
words: web session | browsing session
signs: landing page + pages viewed | pages viewed + converted
subject: "the session of visitor {@visitor id:code} | session {@id}"
frames:
  visitor id: "belonged to visitor {code}"
  referrer | source: "came from {name}"
  landing page | entry page: "began on {code}"
  device: "used {noun}"
  browser: "used {name}"
  pages viewed | page views: "covered {number} pages"
  duration: "lasted {measure}"
  converted: "ended in a conversion"
  bounced: "ended in a bounce"

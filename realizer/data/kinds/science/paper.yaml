version: 2
noun: paper
class: work
words: paper | scholarly article | research paper | publication | preprint
signs: doi | authors + journal | authors + citations | authors + conference | journal + volume | arxiv id | journal + year | journal + citations | retracted | peer reviewed + authors
subject: "{@name:quote}"
frames:
  authors | first author: "{kind} by {name} | was written by {name}"
  creator: "{kind} by {name} | was written by {name}"
  field | subject | discipline | topic: "{kind} on {term} | is about {term}"
  journal | published in | source title: "was published in {name}"
  venue: "was published in {name}"
  year | publication year: "was published on {date}"
  publication date | published | date: "was published on {date}"
  conference: "was presented at {name}"
  publisher: "was published by {value}"
  volume: "appears in volume {code}[, issue {@issue:code}]"
  issue: "appears in issue {code}"
  pages: "has {count} pages | appears on pages {code}"
  citations | cited by | times cited: "has {number} citations"
  downloads: "has {number} downloads"
  peer reviewed: "is peer-reviewed"
  open access: "is open access"
  retracted: "has been retracted"
  funder | funded by: "was funded by {value}"
  keywords: "has the keywords {name}"
  doi: "(DOI {code})"
  arxiv id | arxiv: "(arXiv {code})"

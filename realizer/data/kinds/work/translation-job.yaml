version: 2
noun: translation
class: record
words: translation | translation job
signs: source language + target language | translator + word count
subject: "the translation of {@document:quote} | translation job {@id}"
frames:
  document | title | project | file: "is of {quote}"
  source language | from language | source: "is from {name} into {@target language} | is from {name}"
  target language | target languages | to language | target: "is into {name}"
  word count | words: "covers {number} words"
  client | customer: "is for {name}"
  translator | assigned to: "is assigned to {name}"
  reviewer | proofreader: "is reviewed by {name}"
  rate per word | price per word | rate: "pays {amount} a word"
  price | cost | fee | total | amount: "costs {amount}"
  due date | due | deadline | due by: "is due on {date}"
  certified: "is certified"
  rush: "is a rush job"
  delivered: "was delivered on {date} | has been delivered"
  notes | note | comments | remarks: "has the note {quote}"

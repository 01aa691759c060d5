version: 2
noun: poll
class: record
words: poll
signs: question + options + votes cast | leading option
subject: "the poll {@question:quote} | poll {@id}"
frames:
  question: "asks {quote}"
  options: "offers {number} options | offers {name} as options"
  votes cast | votes: "has received {number} votes"
  leading option: "has {name} in the lead"
  closes: "closes on {date}"

version: 2
noun: error
class: record
words: error report | crash report
signs: occurrences + first seen | occurrences + users affected
subject: "the {@type:code} | the error {@message:quote} | error {@id}"
frames:
  type | error type | exception: "is of type {code}"
  message | error message: "has the message {quote}"
  module | component: "arises in the {name} module"
  occurrences | events: "has occurred {number} times"
  users affected | affected users: "has affected {number} users"
  first seen: "was first seen on {date}"
  last seen: "was last seen on {date}"

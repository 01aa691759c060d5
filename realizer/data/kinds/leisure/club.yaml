version: 2
noun: group
class: organization
words: club | society | association | book club | choir
signs: members + meeting day | members + annual dues | members + meeting frequency | accepting members | next meeting | members + advisor | members + president + founded | singers + rehearsal day
subject: "{@name}"
frames:
  activity | focus | interest | category | type | topic: "{term} {kind} | focuses on {term}"
  city | town | location | locality | address locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  founded | founding date | founded year | year founded | founding year: "was founded on {date}"
  established | year established | established year | inception: "was established on {date}"
  members | membership: "has {number} members | includes {name}"
  president | chair | leader | organizer: "is led by {name}"
  advisor | faculty advisor: "is advised by {name}"
  meeting frequency | frequency: "meets {term}"
  meeting day | meets | day: "meets[ at {@meeting place:value}] on {name}[ at {@meeting time:time}]"
  meeting time | time: "meets at {time}"
  meeting place | venue | meeting location | meets at: "meets at {value}"
  next meeting: "meets next on {date}"
  annual dues | annual fee: "charges {amount} a year"
  monthly dues | monthly fee: "charges {amount} a month"
  dues | fee | membership fee: "charges {amount} in dues"
  accepting members | open to new members: "is open to new members"
  current book: "is reading {name}"
  singers: "has {number} singers"
  rehearsal day: "rehearses on {name}"
  repertoire: "performs {term}"
  audition required: "requires an audition"

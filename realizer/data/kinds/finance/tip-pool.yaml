version: 2
noun: tip pool
class: record
words: tip pool
signs: card tips + cash tips
subject: "the tip pool"
frames:
  shift: "is for the {name} shift"
  date: "is for {date}"
  card tips: "holds {amount} in card tips"
  cash tips: "holds {amount} in cash tips"
  staff sharing: "is shared among {number} staff members"
  each | per person: "comes to {amount} each"

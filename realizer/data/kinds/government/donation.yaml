version: 2
noun: donation
class: record
words: donation | donate action | pledge | contribution
signs: donor + amount
subject: "{@donor}'s donation | donation {@id}"
headline:
  - "{@donor} donated {@amount}[ to {@recipient:value}][ on {@date:date}]"
frames:
  id | code | reference: "(ID {code})"
  donor | contributor | donated by: "was made by {name}"
  amount | gift amount: "was for {amount}"
  recipient | charity | organization | nonprofit: "was made to {value}"
  date | gift date | donated: "was made on {date}"
  payment method | method: "was made by {term}"
  campaign | appeal: "was part of the {name} campaign"
  fund | designation | cause | purpose: "was designated for {name}"
  in memory of: "was made in memory of {name}"
  in honor of: "was made in honor of {name}"
  recurring: "is recurring"
  frequency:
    say:
      - when: frequency = one-time
        say: "was a one-time gift"
      - "recurs {term}"
  anonymous: "is anonymous"
  tax deductible: "is tax-deductible"
  matched: "was matched"
  receipt sent: "has been acknowledged with a receipt"

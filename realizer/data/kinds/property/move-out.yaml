version: 2
noun: move-out
class: record
words: move out | move out inspection
signs: tenant + deposit held + deductions | tenant + keys returned
subject: "{@tenant}'s move-out"
frames:
  tenant | resident: "was made by {name}"
  unit | apartment | flat: "was from unit {code}"
  address | property: "was from {name}"
  date | move out date: "took place on {date}"
  damage | damages: "left damage noted as {quote} | left damage"
  keys returned: "included the return of {number} keys | included the return of the keys"
  deposit held | deposit:
    type: money
    say: "involved a deposit of {amount}"
  deductions:
    type: money
    say: "led to deductions of {amount}"
  refund | deposit returned:
    type: money
    say: "led to a refund of {amount}"
  notes | note | comments | remarks: "has the note {quote}"

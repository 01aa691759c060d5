version: 2
noun: case
class: record
words: court case | lawsuit | legal case
signs: plaintiff + defendant | court + judge | docket number | defendant + charge | court + verdict | plaintiff | verdict + defendant | hearing date + court | judge + filed | appealed + court
subject: "{@name} | case {@id} | the case against {@defendant}"
frames:
  id | case number | case id: "(case {code})"
  docket number | docket: "(docket {code})"
  type | case type: "{term} {kind} | is a {term} matter"
  plaintiff | petitioner: "was brought by {name}[ against {@defendant}]"
  claimant: "was brought by {name}[ against {@defendant}]"
  defendant | respondent: "was brought against {name}"
  court: "was filed in {value}"
  filed | filing date | date filed: "was filed on {date}"
  charge | offense: "involves a charge of {term}"
  claim amount | amount claimed | damages sought: "involves a claim for {amount}"
  judge | presiding judge: "is before {name}"
  attorney | lawyer | counsel: "is handled by {name}"
  hearing date | hearing: "has a hearing date of {date}"
  next hearing | next hearing date | next court date: "'s next hearing is set for {date}"
  trial date: "has a trial date of {date}"
  decided | decision date | date decided: "was decided on {date}"
  verdict | outcome | ruling | decision: "ended with the outcome {quote}"
  sentence: "led to a sentence of {name}"
  damages | damages awarded: "involves damages of {amount}"
  appealed: "has been appealed"
  jury trial | jury: "is a jury trial"
  courtroom | room: "is heard in courtroom {code}"
  hearing time | time: "is heard at {time}"
  bail: "has bail set at {amount}"
  interpreter needed: "requires an interpreter"

version: 2
noun: lease
class: record
words: lease | tenancy | rental agreement
signs: tenant + landlord | tenant + monthly rent | tenant + rent | tenant + start date + end date | tenant + deposit | tenant + notice period | tenant + occupants
subject: "{@tenant}'s lease | lease {@id}"
dated by: end date
frames:
  tenant | lessee | renter | resident: "is held by {name}"
  property | address | premises: "is for {code}"
  unit | apartment: "is for unit {code}[ at {@building}]"
  building: "is at {name}"
  landlord | lessor | owner: "is with {name}"
  start date | start | move in date: "runs from {date} to {@end date:date} | starts on {date}"
  end date | end | expiry date | expires: "ends on {date}"
  term | length | duration: "runs for {measure}"
  monthly rent | rent per month: "sets the rent at {amount} a month"
  annual rent: "sets the rent at {amount} a year"
  rent: "sets the rent at {amount}"
  deposit | security deposit: "requires a deposit of {amount}"
  notice period | notice: "has a notice period of {amount}"
  occupants: "covers {number} occupants"
  pets allowed | pets: "allows pets"
  auto renew: "renews automatically"
  renewal option: "has a renewal option"
  signed | signed date: "was signed on {date} | has been signed"
  id: "(ID {code})"

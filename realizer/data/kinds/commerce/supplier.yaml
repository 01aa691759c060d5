version: 2
noun: supplier
class: organization
words: supplier | vendor | wholesaler
signs: lead time + payment terms | lead time + minimum order | on time rate + lead time | products + lead time + country | contact + payment terms | minimum order + payment terms | since + annual spend | lead time + products
subject: "{@name}"
frames:
  products | supplies | goods | materials | category: "{kind} of {term} | supplies {term}"
  city | location: "{kind} in {value} | is based in {value}"
  country: "{kind} in {value} | is based in {value}"
  since | supplier since | partner since: "became a supplier on {date}"
  lead time | average lead time: "has a lead time of {amount}"
  minimum order | moq | minimum order quantity: "has a minimum order of {amount}"
  payment terms | terms: "has payment terms of {name}"
  on time rate | on time delivery | on time delivery rate: "has an on-time delivery rate of {amount}"
  defect rate: "has a defect rate of {amount}"
  annual spend: "accounts for {amount} in annual spending"
  certifications: "holds {name} certification"
  preferred: "is a preferred supplier"
  approved: "is approved"
  rating | score: "is rated {amount}"
  contact | contact person: "'s contact is {name}"
  contract end | contract expiry | contract end date: "is under contract until {date}"
  id: "(ID {code})"

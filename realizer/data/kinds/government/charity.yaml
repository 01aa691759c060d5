version: 2
noun: nonprofit
class: organization
words: charity | nonprofit | ngo | non profit
signs: cause + volunteers | ein + mission | volunteers + donors | charity number | mission + volunteers | cause + founded + annual budget | people served | tax exempt | volunteers + founded | ein + annual revenue
subject: "{@name}"
frames:
  type: "is {noun}"
  city | headquarters | location: "{kind} based in {value} | is based in {value}"
  country: "{kind} based in {value} | is based in {value}"
  cause | focus | focus area | category | sector: "focuses on {term}"
  mission | mission statement: "has the mission {quote}"
  founded | founding date | founded year | year founded | founding year: "was founded on {date}"
  established | year established | established year | inception: "was established on {date}"
  founder: "was founded by {name}"
  director | executive director | ceo: "is led by {name}"
  staff | employees: "has {number} employees"
  volunteers: "has {number} volunteers"
  donors: "has {number} donors"
  people served | beneficiaries: "serves {number} people"
  annual budget: "has an annual budget of {amount}"
  annual revenue | annual income: "has annual revenue of {amount}"
  donations | funds raised | raised: "has raised {amount}"
  tax exempt: "is tax-exempt"
  tax deductible: "accepts tax-deductible gifts"
  ein: "(EIN {code})"
  charity number | registration number: "(registration number {code})"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"

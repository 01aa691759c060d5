version: 2
noun: airline
class: organization
words: airline | air carrier
signs: fleet size + destinations | hub + fleet size | alliance + hub | callsign + iata | callsign + fleet size | annual passengers + on time rate | low cost | fleet size + founded
subject: "{@name}"
frames:
  iata | iata code: "({code})"
  low cost: "low-cost {kind} | is a low-cost carrier"
  headquarters | hq | base: "{kind} based in {value} | is based in {value}"
  country: "{kind} in {value} | is based in {value}"
  founded | founding year | year founded: "was founded on {date}"
  hub | main hub: "has a hub at {name}"
  fleet size | fleet | aircraft: "operates {number} aircraft | operates {name} aircraft"
  destinations: "flies to {number} destinations | flies to {name}"
  routes: "operates {number} routes"
  alliance: "belongs to {name}"
  annual passengers | passengers per year: "carries {number} passengers a year"
  employees: "has {number} employees"
  on time rate | on time performance | on time | on time percent: "has an on-time rate of {amount}"
  loyalty program | frequent flyer program: "runs the {name} loyalty program"
  callsign | call sign: "uses the call sign {code}"
  icao | icao code: "has the ICAO code {code}"

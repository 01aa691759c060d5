version: 2
noun: freelancer
class: person
words: freelancer | contractor | consultant
signs: hourly rate + jobs completed | hourly rate + skills + rating | hourly rate + skills + availability | job success rate | profession + hourly rate + verified | hourly rate + skills | day rate | day rate + service areas
subject: "{@name}"
frames:
  profession | title | role | occupation | trade: "is {noun}"
  service areas | service area: "serves {value}"
  city | location: "{kind} based in {value} | is based in {value}"
  country: "{kind} in {value} | is based in {value}"
  specialty | specialization | expertise: "specializes in {term}"
  skills: "is skilled in {name}"
  experience | years experience | years of experience: "has {measure} of experience | has {number} years of experience"
  languages: "speaks {name}"
  hourly rate | rate per hour: "charges {amount} an hour"
  day rate | daily rate: "charges {amount} a day"
  jobs completed | projects completed | completed jobs | completed projects: "has completed {number} jobs"
  job success rate | success rate | job success: "has a job success rate of {amount}"
  response time: "responds in {measure}"
  availability | available | available from: "is available | is available from {date} | is available {term}"
  licensed: "is licensed"
  top rated: "is top-rated"
  verified: "is verified"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"

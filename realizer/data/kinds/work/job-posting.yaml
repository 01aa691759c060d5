version: 2
noun: position
class: record
words: job | job posting | vacancy | opening | job listing | position
signs: company + employment type + salary | minimum salary + maximum salary | company + posted + location | company + deadline + location | company + remote + salary | experience required | company + salary range | company + work mode | visa sponsorship | company + salary + benefits | company + salary + location | applicants + posted | hiring manager + positions available | applicants + days open
subject: "the {@title} position at {@company} | the {@title} position | job {@id}"
headline:
  - "{@company} is hiring a {@employment type:term} {@title}[ in {@location:value}]"
  - "{@company} is hiring a {@title}[ in {@location:value}]"
frames:
  title | role | name | position | job title: "is for a {name}"
  hiring manager: "has {name} as its hiring manager"
  company | employer | hiring organization | organization: "is at {name}"
  location | city: "is based in {value}"
  department | team: "is in the {name} department"
  employment type | type | contract type | schedule: "is {term}"
  remote | remote allowed | remote ok: "is remote | is {term}"
  work mode | workplace type | work arrangement: "is {term}"
  seniority | level | experience level: "is at the {term} level"
  minimum salary | salary minimum | salary from: "pays {amount} to {@maximum salary:amount} | pays at least {amount}"
  maximum salary | salary maximum | salary to: "pays up to {amount}"
  salary range | pay range: "pays {name}"
  salary | base salary | pay | compensation: "pays {amount}"
  hourly rate | hourly pay: "pays {amount} an hour"
  experience required | experience | years experience | minimum experience | years of experience | experience requirements: "requires {measure} of experience | requires {number} years of experience | requires {term}"
  skills | required skills | requirements | qualifications: "calls for {name}"
  education | education requirements | degree required: "requires {noun} | requires a degree"
  benefits | perks: "offers {nouns}"
  visa sponsorship: "offers visa sponsorship"
  positions available | headcount | openings | vacancies: "has {number} openings"
  days open: "has been open for {number} days | has been open for {measure}"
  posted | posted date | date posted: "was posted on {date}"
  deadline | closing date | apply by | valid through | application deadline | closes: "closes on {date}"
  applicants | applications: "has {number} applicants"
  start date: "starts on {date}"
  shift: "is on the {term} shift"
  signing bonus: "offers a signing bonus of {amount}"

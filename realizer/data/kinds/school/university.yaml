version: 2
noun: university
class: organization
words: university | college | college or university
signs: acceptance rate | undergraduates + graduate students | endowment + students | tuition + student faculty ratio | students + campuses | students + faculties | students + tuition + ranking | student faculty ratio | undergraduates | endowment + founded | faculty members + students | faculty members + founded | students + founded + type | students + founded + ranking | world rank + students | annual tuition + students | campus setting + popular majors | test optional
subject: "{@name}"
frames:
  control | sector | ownership: "{term} {kind} | is {adjective}"
  type:
    say:
      - "is {noun}"
    values: {"public": "public university", "private": "private university", "research": "research university"}
  city | town | location | locality | address locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  founded | founding date | founded year | year founded | founding year: "was founded on {date}"
  established | year established | established year | inception: "was established on {date}"
  students | enrollment | enrolment | student population: "has {number} students"
  undergraduates | undergrads | undergraduate enrollment: "has {number} undergraduates"
  graduate students | postgraduates | graduate enrollment: "has {number} graduate students"
  faculty members | academic staff | faculty size: "has {number} faculty members"
  faculties: "has a faculty count of {number} | has faculties of {term}"
  campuses: "has {number} campuses | has a campus in {value}"
  student faculty ratio: "has a student-faculty ratio of {code}"
  acceptance rate | admission rate | admit rate: "has an acceptance rate of {amount}"
  graduation rate: "has a graduation rate of {amount}"
  endowment: "has an endowment of {amount}"
  tuition | tuition fee: "charges {amount} in tuition"
  annual tuition | tuition per year: "charges {amount} a year in tuition"
  ranking | rank: "is ranked number {number}"
  world rank | world ranking | global rank: "is ranked number {number} in the world"
  president: "is led by President {name}"
  mascot: "'s mascot is the {name}"
  campus setting: "has a {term} campus"
  popular majors: "'s popular majors include {term}"
  test optional: "is test-optional"

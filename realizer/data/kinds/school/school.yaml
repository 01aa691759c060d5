version: 2
noun: school
class: organization
words: school | high school | elementary school | middle school | primary school | preschool | educational organization
signs: principal + students | grades + students | students + teachers | student teacher ratio | principal + grades | principal + district | principal + city + type | principal + founded | boarding | average class size | graduation rate + students | teachers + principal | grades + district | uniform + students | ofsted rating | curriculum + average class size | curriculum + language of instruction | boarding + principal
subject: "{@name}"
frames:
  sector | control | funding | ownership: "{term} {kind} | is {adjective}"
  type | level | school level:
    say:
      - "is {noun}"
    values: {"public": "public school", "private": "private school", "charter": "charter school", "elementary": "elementary school", "primary": "primary school", "secondary": "secondary school", "middle": "middle school", "high": "high school", "magnet": "magnet school", "independent": "independent school", "boarding": "boarding school", "international": "international school"}
  city | town | location | locality | address locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  address | street address: "is located at {name}"
  founded | founding date | founded year | year founded | founding year: "was founded on {date}"
  established | year established | established year | inception: "was established on {date}"
  district: "is part of {value}"
  grades | grade range | grades served | grade levels | grade span: "serves grades {code}"
  students | enrollment | enrolment | pupils: "has {number} students"
  teachers | teaching staff | faculty: "has {number} teachers"
  student teacher ratio | pupil teacher ratio: "has a student-teacher ratio of {code}"
  average class size | class size: "has an average class size of {number}"
  principal | headteacher | head teacher | head of school | headmaster | director: "is led by {name}"
  graduation rate: "has a graduation rate of {amount}"
  tuition | fees: "charges {amount} in tuition"
  annual tuition | tuition per year | annual fees: "charges {amount} a year in tuition"
  boarding: "takes boarders"
  uniform | uniform required: "requires a uniform"
  mascot: "'s mascot is the {name}"
  monthly tuition: "charges {amount} a month in tuition"
  age range | ages served: "takes ages {code}"
  curriculum | curricula: "follows the {name} curriculum"
  language of instruction: "teaches in {name}"
  coed | coeducational: "is coeducational"
  charter: "is a charter school"
  faith | religious affiliation: "is a {name} school"
  ofsted rating: "is rated {name} by Ofsted"
  ap courses: "offers {number} AP courses"
  after school club: "has an after-school club"
  bus: "has a school bus"
  nationalities: "has students of {number} nationalities"
  waitlist | waiting list: "has a waiting list"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
  title i | title 1 | title one: "has Title I status"

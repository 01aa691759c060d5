version: 2
noun: candidate
class: person
words: candidate | applicant | job application | application
signs: expected salary | position + interview date | experience + notice period | position + recruiter | willing to relocate | interview date | position + referred by | position + applied date + experience | position + stage + experience | position + stage + source
subject: "{@name} | candidate {@id}"
frames:
  city | location: "{kind} from {value} | is based in {value}"
  position | applied for | position applied | role | job | job title | role applied: "applied for the {name} position[ on {@applied date:date}]"
  company: "is listed with the company {name}"
  applied date | applied | applied on | date applied: "applied on {date}"
  date: "has an entry dated {date}"
  source | channel:
    say:
      - when: source = referral
        say: "came through a referral"
      - "applied through {value}"
  referred by | referrer: "was referred by {name}"
  current title | current role: "works as {noun}"
  current company | current employer: "works at {name}"
  experience | years experience | years of experience: "has {measure} of experience | has {number} years of experience"
  education | degree | highest degree: "holds {noun}"
  skills: "is skilled in {name}"
  stage: "is at the {term} stage"
  interview date | interview: "was interviewed on {date}"
  interviewer: "was interviewed by {name}"
  interview score | score: "scored {amount}"
  recruiter: "'s recruiter is {name}"
  expected salary | desired salary | salary expectation: "expects a salary of {amount}"
  notice period: "has a notice period of {amount}"
  available from | availability: "is available from {date}"
  willing to relocate | relocate: "is open to relocation"
  needs visa | visa required | needs sponsorship | requires sponsorship | visa sponsorship: "needs visa sponsorship"
  offer made | offer extended: "has received an offer"

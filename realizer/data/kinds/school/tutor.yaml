version: 2
noun: tutor
class: person
words: tutor | private tutor
signs: tutor + subjects + rate | tutor + subjects + hourly rate | tutor + subjects + rating | tutor + subjects + online
subject: "{@tutor} | {@name}"
frames:
  tutor | tutor name: "is called {name}"
  name: "tutors {name}"
  subjects | teaches | subjects taught: "teaches {term}"
  level | levels: {type: code, say: "'s teaching level is {code}"}
  qualification | qualifications: "'s qualification is {name}"
  experience | years experience | years of experience: "has {measure} of experience | has {number} years of experience"
  rate | fee | price: "charges {amount} | charges {name}"
  hourly rate | rate per hour: "charges {amount} an hour"
  online: "teaches online"
  in person: "teaches in person"
  location | city: "is based in {value}"
  availability | available: "is available | 's availability is {name}"
  rating: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews: "has {number} reviews"
  dbs checked | background check | background checked: "has had a background check"

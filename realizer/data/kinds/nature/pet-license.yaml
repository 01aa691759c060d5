version: 2
noun: license
class: record
words: dog license | dog licence | pet license | pet licence
signs: owner + dog + expires | owner + dog + fee | dog + rabies expiry | dog + rabies certificate
subject: "the license for {@dog} | license {@id}"
frames:
  dog | dog name | pet name | pet: "is for {name}"
  owner: "is held by {name}"
  breed: "covers a {name}"
  neutered | altered | fixed: "lists the animal as neutered"
  spayed: "lists the animal as spayed"
  microchipped: "lists the animal as microchipped"
  rabies expiry | rabies expires: "lists a rabies vaccination valid until {date}"
  fee | cost:
    type: money
    say: "costs {amount}"
  issued | issue date: "was issued on {date}"
  expires | expiry date | valid until: "expires on {date}"
  id | tag number:
    type: code
    say: "(tag {code})"
  rabies certificate | rabies cert on file: "has a rabies certificate on file"
  color: "describes the animal as {term}"

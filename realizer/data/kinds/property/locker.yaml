version: 2
noun: locker
class: record
words: locker
signs: assigned to + padlock issued | assigned to + combination
subject: "locker {@id}"
frames:
  assigned to | student | holder: "is assigned to {name}"
  corridor | location | hallway: "is in {value}"
  combination:
    type: code
    say: "has the combination {code}"
  padlock issued: "comes with a padlock"

version: 2
noun: contact
class: record
words: qso | radio contact
signs: callsign + band + mode | rst sent
subject: "the contact with {@callsign}"
frames:
  callsign:
    type: code
    say: "was with {code}"
  date: "took place on {date}"
  band:
    type: code
    say: "was on the {code} band"
  frequency: "was at {measure}"
  mode: "used {name}"
  rst sent:
    type: code
    say: "had a sent signal report of {code}"
  rst received:
    type: code
    say: "had a received signal report of {code}"
  qsl received: "has been confirmed by QSL"

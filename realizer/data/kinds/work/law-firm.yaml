version: 2
noun: law firm
class: organization
words: law firm | firm
signs: practice areas + attorneys | attorneys + managing partner
subject: "{@name}"
frames:
  city | location: "{kind} in {value} | is based in {value}"
  attorneys | lawyers: "has {number} attorneys"
  practice areas: "practices {term}"
  managing partner: "is led by {name}"
  free consultation: "offers a free consultation"

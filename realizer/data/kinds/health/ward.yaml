version: 2
noun: ward
class: place
words: ward | hospital ward
signs: beds + occupied beds | occupied beds + nurses on shift
subject: "the {@name} ward | ward {@id}"
frames:
  hospital: "is at {value}"
  beds: "has {number} beds"
  occupied beds | beds occupied: "has {number} beds occupied"
  available beds | free beds: "has {number} beds free"
  nurses on shift | nurses on duty: "has {number} nurses on shift"
  expected discharges: "expects {number} discharges"

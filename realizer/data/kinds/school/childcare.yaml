version: 2
noun: provider
class: organization
words: daycare | child care | nursery | summer camp
signs: ages served + weekly rate | ages served + openings | overnight + activities
subject: "{@name}"
frames:
  city | town: "is in {value}"
  ages served | ages | age range: "takes ages {name}"
  licensed: "is licensed"
  overnight: "offers overnight stays"
  activities: "offers {term}"
  meals provided | meals included: "provides meals"
  capacity: "has room for {number} children"
  openings | places available: "has {number} openings"
  weekly rate | cost per week | weekly fee: "charges {amount} a week"
  daily rate | daily fee: "charges {amount} a day"

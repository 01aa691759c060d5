version: 2
noun: item
class: record
words: shoe log | gear log
signs: miles logged + retired | miles logged + bought | shoe + miles logged
subject: "the {@shoe} | {@name}"
frames:
  shoe | shoes | gear: "is called {name}"
  size: "is size {code}"
  bought | purchased | purchase date: "was bought on {date}"
  price | cost: "cost {amount}"
  miles logged | total miles: "has logged {number} miles | has logged {measure}"
  retired: "was retired on {date} | has been retired"

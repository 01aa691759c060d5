version: 2
noun: route
class: record
words: delivery route
signs: planned stops + completed stops
subject: "route {@route:code} | route {@id}"
frames:
  route: "is called {name}"
  driver: "is driven by {name}"
  planned stops: "has {number} planned stops"
  completed stops: "has {number} completed stops"
  failed deliveries: "has {number} failed deliveries"
  distance: "covers {measure}"

version: 2
noun: location
class: record
words: tide | surf report | marine forecast
signs: high tide + low tide | wave height + swell period | wave height + water temperature | high tide | low tide | wave height | swell period
subject: "{@location}"
dated by: date
frames:
  location | station | beach | spot | port | harbor: "is at {value}"
  high tide | high tide time: "has high tide at {time}[ on {@date:date}] | has a high tide of {amount}"
  high tide height: "has a high tide of {amount}"
  low tide | low tide time: "has low tide at {time} | has a low tide of {amount}"
  low tide height: "has a low tide of {amount}"
  wave height | swell height: "has waves of {measure}[ on {@date:date}]"
  swell period | wave period: "has a swell period of {amount}"
  water temperature | sea temperature: "has a water temperature of {amount}"
  wind speed | wind: "has winds of {amount}"
  date | day: "has a report for {date}"
  moon phase: "has a moon phase of {term}"

version: 2
noun: reading
class: record
words: air quality | air quality reading
signs: aqi | pm25 + pm10 | ozone + no2 | pm25 | pm10 | main pollutant | no2 + co
subject: "{@location} | {@station}"
frames:
  location | city | site: "was measured in {value}"
  station: "was measured at {value}"
  date | timestamp | measured: "was measured on {date}"
  aqi | air quality index: "had an air quality index of {amount}"
  category | aqi category | level: "had air rated {term}"
  main pollutant | dominant pollutant | primary pollutant | pollutant: "had {name} as its main pollutant"
  pm25 | pm2 5 | pm 2 5: "had a PM2.5 level of {amount}"
  pm10 | pm 10: "had a PM10 level of {amount}"
  ozone | o3: "had an ozone level of {amount}"
  no2 | nitrogen dioxide: "had a nitrogen dioxide level of {amount}"
  so2 | sulfur dioxide: "had a sulfur dioxide level of {amount}"
  co | carbon monoxide: "had a carbon monoxide level of {amount}"
  temperature: "had a temperature of {amount}"
  humidity: "had {share} humidity | had a humidity of {amount}"
  time: "was measured at {time}"

version: 2
noun: forecast
class: record
words: forecast | weather forecast
signs: chance of rain | chance of precipitation | outlook + high + low
subject: "the forecast for {@location:value} | the forecast"
frames:
  location | city | place: "is for {value}"
  date | day | forecast date: "is for {date} | is for {name}"
  outlook | conditions | weather | summary | sky: "calls for {adjective} conditions | calls for {term}"
  high | max temperature | high temperature | temperature max | temperature high: "calls for a high of {amount}"
  low | min temperature | low temperature | temperature min | temperature low: "calls for a low of {amount}"
  temperature: "calls for a temperature of {amount}"
  chance of rain | rain chance | rain probability: "calls for a {amount} chance of rain"
  chance of precipitation | precipitation chance | precipitation probability | precip chance | precip probability | pop: "calls for a {amount} chance of precipitation"
  chance of snow | snow chance: "calls for a {amount} chance of snow"
  precipitation | precip: "calls for {measure} of precipitation"
  rainfall | rain: "calls for {measure} of rain"
  snowfall | snow: "calls for {measure} of snow"
  wind speed | wind: "calls for winds of {amount}[ from the {@wind direction:term}]"
  wind direction | wind dir:
    say:
      - "calls for winds from the {term}"
    values: {"N": "north", "S": "south", "E": "east", "W": "west", "NE": "northeast", "NW": "northwest", "SE": "southeast", "SW": "southwest"}
  humidity: "calls for {amount} humidity"
  uv index | uv: "calls for a UV index of {amount}"
  sunrise: "puts sunrise at {time}"
  sunset: "puts sunset at {time}"

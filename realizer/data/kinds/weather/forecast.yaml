version: 2
noun: forecast
class: record
words: forecast | weather forecast
signs: outlook + high | outlook + low | outlook + high + low | outlook + temperature | chance of rain | chance of precipitation | chance of snow | chance of rain + high | chance of precipitation + high
subject: "the {@date:date} forecast for {@location:value} | the {@date} forecast for {@location:value} | the forecast for {@location:value} | the forecast"
frames:
  location | city | place | region: "is for {value}"
  date | day | forecast date: "is for {date} | is for {name}"
  outlook | forecast: "predicts {adjective} weather | predicts {term}"
  conditions | weather | summary | sky:
    say:
      - "predicts {adjective} weather"
      - "predicts {term}"
    values: {"partly cloudy": "partly cloudy skies", "mostly cloudy": "mostly cloudy skies", "mostly sunny": "mostly sunny skies", "partly sunny": "partly sunny skies"}
  high | max temperature | high temperature | temperature max | temperature high: "predicts a high of {amount}"
  low | min temperature | low temperature | temperature min | temperature low: "predicts a low of {amount}"
  temperature: "predicts a temperature of {amount}"
  chance of rain | rain chance | rain probability: "predicts a {share} chance of rain | puts the chance of rain at {amount}"
  chance of precipitation | precipitation chance | precipitation probability | precip chance | precip probability: "predicts a {share} chance of precipitation | puts the chance of precipitation at {amount}"
  pop: "predicts a {share} chance of precipitation | puts the chance of precipitation at {amount}"
  chance of snow | snow chance: "predicts a {share} chance of snow | puts the chance of snow at {amount}"
  precipitation | precip: "predicts {measure} of precipitation"
  rainfall | rain: "predicts {measure} of rain"
  snowfall | snow: "predicts {measure} of snow"
  wind speed | wind: "predicts winds of {amount}[ from the {@wind direction:term}]"
  wind direction | wind dir:
    say:
      - "predicts winds from the {term}"
    values: {"N": "north", "S": "south", "E": "east", "W": "west", "NE": "northeast", "NW": "northwest", "SE": "southeast", "SW": "southwest"}
  humidity: "predicts {share} humidity | predicts a humidity of {amount}"
  uv index | uv: "predicts a UV index of {amount}"
  sunrise: "puts sunrise at {time}"
  sunset: "puts sunset at {time}"

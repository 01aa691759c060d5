version: 2
noun: weather
class: record
words: weather | weather observation | daily weather
signs: temperature + humidity + wind speed | high + low + precipitation | conditions + temperature + humidity | high + low + conditions | temperature + wind speed | temperature + precipitation | high + low + humidity | high + low + location | high + low + conditions + date | temperature + feels like | temperature + conditions | temperature + pressure + humidity | high + precipitation | rainfall + wind gust | rainfall + temperature | snowfall + low | dew point | high + rainfall | conditions + humidity | conditions + high | cloud cover
subject: "{@location:value} | {@station} | {@date:date} | the day"
frames:
  location | city | place | town: "was recorded in {value}"
  station | weather station: "was recorded at {value}"
  date | day | timestamp | observed | datetime: "has a weather report for {date}"
  time: "has a weather report for {time}"
  conditions | weather | summary | sky | weather condition:
    say:
      - "had {adjective} weather"
      - "had {term}"
    values: {"partly cloudy": "partly cloudy skies", "mostly cloudy": "mostly cloudy skies", "mostly sunny": "mostly sunny skies", "partly sunny": "partly sunny skies"}
  temperature | air temperature: "had a temperature of {amount}"
  high | max temperature | high temperature | temperature max | tmax | temperature high: "had a high of {amount}"
  low | min temperature | low temperature | temperature min | tmin | temperature low: "had a low of {amount}"
  average temperature | mean temperature | tavg: "had an average temperature of {amount}"
  feels like | apparent temperature: "felt like {amount}"
  precipitation | precip | prcp: "had {measure} of precipitation | had precipitation of {amount}"
  rainfall | rain: "had {measure} of rain | had rainfall of {amount} | had rain"
  snowfall | snow: "had {measure} of snow | had snowfall of {amount} | had snow"
  snow depth: "had {measure} of snow on the ground"
  frost days: "had {number} days of frost | had {measure} of frost"
  warnings | alerts: "had warnings for {term}"
  humidity | relative humidity: "had {share} humidity | had a humidity of {amount}"
  wind speed | wind: "had winds of {amount}[ from the {@wind direction:term}]"
  wind direction | wind dir:
    say:
      - "had winds from {number} degrees"
      - "had winds from the {term}"
    values: {"N": "north", "S": "south", "E": "east", "W": "west", "NE": "northeast", "NW": "northwest", "SE": "southeast", "SW": "southwest"}
  wind gust | gusts: "had gusts of {amount}"
  pressure | air pressure | barometric pressure: "had a pressure of {amount}"
  dew point: "had a dew point of {amount}"
  visibility: "had visibility of {amount}"
  cloud cover | clouds: "had {amount} cloud cover"
  uv index | uv: "had a UV index of {amount}"
  sunshine | sunshine hours: "had {measure} of sunshine"
  sunrise: "had sunrise at {time}"
  sunset: "had sunset at {time}"

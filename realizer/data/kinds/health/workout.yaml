version: 2
noun: workout
class: record
words: workout | exercise session | training session | exercise action
signs: activity + calories burned | activity + duration + average heart rate | distance + pace | activity + duration + distance | duration + calories burned | exercise + sets + reps | average heart rate + duration | activity + pace | activity + distance + date | activity + duration + intensity | distance + elevation gain + duration | average power + distance
subject: "{@user}'s workout | {@name} | the workout on {@date:date}"
frames:
  activity | activity type | type | exercise type | sport: "was {outing} | was a {term} session"
  user | athlete | member | runner | rider | cyclist: "was logged by {name}"
  average power: "had an average power of {amount}"
  cadence | average cadence: "had a cadence of {amount}"
  date | start date | start time | timestamp: "took place on {date} | began at {time}"
  location: "took place at {value}"
  exercise | lift: "included {@sets:number} sets of {@reps:number} reps of {term} | included {@sets:number} sets of {term} | included {term}"
  sets: "included {number} sets"
  reps | repetitions: "included {number} reps"
  weight | load: "used a weight of {amount}"
  duration | moving time | elapsed time: "lasted {measure} | lasted {name}"
  distance: "covered {measure} | covered a distance of {amount}"
  calories burned | calories | kcal: "burned {number} calories | burned {measure}"
  steps: "took {number} steps"
  pace | average pace: "had a pace of {name}"
  average speed: "had an average speed of {amount}"
  elevation gain | ascent: "had an elevation gain of {amount}"
  average heart rate | average hr | heart rate: "had an average heart rate of {amount}"
  max heart rate | max hr | peak heart rate: "had a maximum heart rate of {amount}"
  intensity: "was of {term} intensity"
  personal best | pr | pb | personal record: "set a personal best"
  rpe | effort | perceived effort: "had an effort rating of {amount}"

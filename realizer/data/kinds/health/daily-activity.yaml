version: 2
noun: day
class: person
words: daily activity | activity log | step log
signs: steps + step goal | steps + active minutes | steps + sleep | steps + calories burned + date | steps + resting heart rate | steps + floors | steps + goal met | steps + distance + calories burned | steps + water + date
subject: "{@user} | the user"
frames:
  user | name | person | member: "belongs to {name}"
  steps | daily steps: "logged {number} steps[ on {@date:date}]"
  date | day: "has an entry for {date}"
  distance: "covered {measure} | covered a distance of {amount}"
  active minutes | active time: "was active for {measure} | was active for {number} minutes"
  floors | floors climbed: "climbed {number} floors"
  calories burned | calories: "burned {number} calories"
  sleep | sleep duration | hours slept: "logged {measure} of sleep | logged {number} hours of sleep"
  water | water intake: "logged {measure} of water"
  resting heart rate | resting hr: "had a resting heart rate of {amount}"
  step goal | goal: "had a goal of {number} steps"
  goal met | goal reached: "met the goal"
  mood: "logged the mood {quote}"

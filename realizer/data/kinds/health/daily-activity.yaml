version: 2
noun: day
class: record
words: daily activity | activity log | step log
signs: steps + active minutes | steps + sleep | steps + calories burned + date | steps + resting heart rate | steps + floors
subject: "{@user} | the log for {@date:date}"
frames:
  user | name | person | member: "belongs to {name}"
  steps | daily steps: "logged {number} steps[ on {@date:date}]"
  date | day: "has an entry for {date}"
  distance: "logged a distance of {amount}"
  active minutes | active time: "logged {measure} of activity | logged {number} active minutes"
  floors | floors climbed: "logged {number} floors climbed"
  calories burned | calories: "logged {number} calories burned"
  sleep | sleep duration | hours slept: "logged {measure} of sleep | logged {number} hours of sleep"
  water | water intake: "logged {measure} of water"
  resting heart rate | resting hr: "had a resting heart rate of {amount}"
  step goal | goal: "had a goal of {number} steps"
  goal met | goal reached: "met the goal"

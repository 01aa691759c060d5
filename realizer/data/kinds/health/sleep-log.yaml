version: 2
noun: night's sleep
class: record
words: sleep log | sleep record | sleep session
signs: sleep score | bedtime + wake time | deep sleep | rem sleep | bedtime | awakenings | longest stretch + night feeds
subject: "{@user}'s sleep | the sleep logged on {@date:date}"
frames:
  user | name | person | baby | child: "was logged by {name}"
  date | night | night of: "was logged on {date}"
  bedtime | bed time | sleep start: "ran from {time} to {@wake time:time} | began at {time}"
  wake time | wake up time | sleep end | woke: "ended at {time}"
  duration | sleep duration | total sleep | time asleep | hours slept: "lasted {measure} | lasted {number} hours"
  deep sleep: "included {amount} of deep sleep"
  rem sleep | rem: "included {amount} of REM sleep"
  light sleep: "included {amount} of light sleep"
  awakenings | times woken | wake ups | times awake | times woke: "included {number} awakenings"
  sleep score: "had a score of {amount}"
  efficiency | sleep efficiency: "had an efficiency of {amount}"
  quality | sleep quality: "had a quality rating of {amount} | was rated {term}"
  longest stretch: "had a longest stretch of {amount}"
  night feeds: "included {number} night feeds"
  teething: "came during teething"
  caffeine after noon: "followed caffeine after noon"
  caffeine: "followed {measure} of caffeine | followed caffeine"
  alcohol: "followed {measure} of alcohol | followed alcohol"

version: 2
noun: reading
class: record
words: vital signs | vitals | blood pressure reading
signs: systolic + diastolic | blood pressure + heart rate | heart rate + oxygen saturation | heart rate + respiratory rate | systolic | oxygen saturation | blood pressure + date + weight | respiratory rate | glucose + insulin units
subject: "{@patient}'s reading | the reading on {@date:date}"
frames:
  patient | name | user: "was taken from {name}"
  date | recorded | measured | timestamp: "was taken on {date}[ at {@time:time}]"
  time | taken at: "was taken at {time}"
  insulin units: "came with {number} units of insulin"
  blood pressure | bp: "showed a blood pressure of {name}"
  systolic | systolic bp | sbp | systolic pressure: "showed a blood pressure of {number}/{@diastolic} | showed a systolic pressure of {amount}"
  diastolic | diastolic bp | dbp | diastolic pressure: "showed a diastolic pressure of {amount}"
  heart rate | pulse | hr | pulse rate: "showed a heart rate of {amount}"
  temperature | body temperature: "showed a temperature of {amount}"
  respiratory rate | resp rate | respiration: "showed a respiratory rate of {amount}"
  oxygen saturation | spo2 | o2 sat | oxygen level: "showed an oxygen saturation of {amount}"
  glucose | blood sugar | blood glucose: "showed a glucose level of {amount}"
  weight: "showed a weight of {amount}"
  pain score | pain level: "showed a pain score of {amount}"
  nurse | recorded by | taken by: "was recorded by {name}"
  arm: "was taken on the {term} arm"
  after medication | medication taken | took medication: "was taken after medication"
  position: "was taken while {term}"
  fasting: "was taken while fasting"
  irregular heartbeat: "showed an irregular heartbeat"
  before meal: "was taken before a meal"
  after meal: "was taken after a meal"

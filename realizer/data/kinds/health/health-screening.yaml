version: 2
noun: screening
class: record
words: hearing screening | vision screening | health screening
signs: left ear + right ear | pupil + left eye + right eye | pupils checked + cases found
subject: "{@pupil}'s screening | the screening of class {@classroom:code} | the screening"
frames:
  pupil | student | child | patient: "was for {name}"
  classroom | class: "was for class {code}"
  date | day | datetime | timestamp: "took place on {date}"
  screened by | nurse | audiologist: "was carried out by {name}"
  pupils checked | students checked | students screened: "covered {number} pupils"
  cases found: "found {number} cases"
  left ear: "gave {quote} for the left ear"
  right ear: "gave {quote} for the right ear"
  left eye:
    type: code
    say: "gave {code} for the left eye"
  right eye:
    type: code
    say: "gave {code} for the right eye"
  result | outcome | verdict | overall result | test result:
    - {when: result = pass, say: "ended in a pass"}
    - {when: result = passed, say: "ended in a pass"}
    - {when: result = fail, say: "ended in a fail"}
    - {when: result = failed, say: "ended in a fail"}
    - "gave a result of {amount} | had the result {quote}"
  referred | referral needed: "led to a referral"
  letters sent: "led to {number} letters | led to letters home"
  retest | retest date | rescreen date: "calls for a retest on {date} | calls for a retest"

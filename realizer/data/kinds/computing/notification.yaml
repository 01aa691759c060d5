version: 2
noun: notification
class: record
words: notification
signs: recipient + channel + template
subject: "the notification to {@recipient} | notification {@id}"
frames:
  recipient: "was sent to {name}"
  channel: "was sent by {term}"
  sent | sent at: "was sent on {date}"
  template: "used the {name} template"
  delivered: "was delivered on {date} | was delivered"
  opened: "was opened on {date} | was opened"
  retries: "needed {number} retry attempts"

version: 2
noun: email
class: record
words: email | email message | message | mail
signs: sender + recipient + subject | sender + subject + attachments | sender + subject + read | subject + cc | subject + received + labels | sender + recipient + body | spam + sender
subject: "the email {@subject:quote} | email {@id} | the email from {@sender}"
frames:
  subject | title: "has the subject {quote}"
  sender | from | from address: "was sent by {name}"
  recipient | to | to address | to recipient: "was sent to {name}"
  date | sent | sent at | date sent | timestamp: "was sent on {date} | was sent at {time}"
  cc | cc recipient: "was copied to {name}"
  received | received at | date received: "was received on {date}"
  body | text | snippet | preview: "reads {quote}"
  attachments: "has {number} attachments | has an attachment | has {name} attached"
  size: "takes up {measure}"
  folder | mailbox: "is in the {name} folder"
  labels | tags: "is labeled {quote}"
  priority | importance: "has {term} priority"
  read | opened: "has been read"
  replied: "has been answered"
  starred: "is starred"
  flagged: "is flagged"
  spam: "is marked as spam"

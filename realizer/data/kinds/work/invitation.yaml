version: 2
noun: invitation
class: record
words: invitation | invite
signs: invitee + invited by
subject: "the invitation to {@invitee}"
frames:
  invitee: "was sent to {name}"
  invited by | inviter: "was sent by {name}"
  workspace: "is for the {name} workspace"
  role: "is for the {term} role"
  accepted: "has been accepted"
  expires | expires in: "expires on {date} | expires in {measure}"

version: 2
noun: campaign
class: record
words: fundraiser | crowdfunding campaign | petition
signs: goal + raised | backers | goal + donors | signatures | raised + days left | raised + organizer | raised + donors | goal + beneficiary
subject: "{@name}"
frames:
  category | cause: "{term} {kind} | is in the {name} category"
  organizer | creator | started by: "was started by {name}"
  platform: "{kind} on {name} | is hosted on {name}"
  launched | launch date | start date | created: "was launched on {date}"
  beneficiary: "benefits {value}"
  addressed to | recipient: "is addressed to {value}"
  raised | amount raised | pledged | funds raised: "has raised {amount}[ toward a goal of {@goal}]"
  signatures: "has {number} signatures[ toward a goal of {@goal}]"
  goal | target | funding goal | goal amount: "has a goal of {amount}"
  backers: "has {number} backers"
  donors: "has {number} donors"
  funded: "is funded"
  deadline | end date: "ends on {date}"
  days left: "has {measure} left | has {number} days left"
  supporters: "has {number} supporters"

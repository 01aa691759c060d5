version: 2
noun: marina
class: place
words: marina
signs: slips + maximum boat length | fuel dock | slips + vhf channel
subject: "{@name}"
frames:
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  slips: "has {number} slips"
  maximum boat length: "takes boats of up to {measure}"
  fuel dock: "has a fuel dock"
  pump out: "has a pump-out station"
  liveaboards allowed: "allows liveaboards"
  vhf channel: "monitors VHF channel {code}"

version: 2
noun: permit
class: record
words: parking permit | event permit | burn permit | fishing permit | street trading permit | resident permit
signs: holder + zone + registration | holder + zone + valid to | holder + water + rods | performer + pitch + amplified | applicant + valid from + valid to | sale dates | hens + roosters + coop setback | display date + rain date | production + location + parking bays suspended | holder + activity + valid to
subject: "{@holder}'s permit | {@applicant}'s permit | {@performer}'s permit | the permit for {@production} | permit {@id}"
frames:
  holder | permit holder | permittee | resident | keeper: "is held by {name}"
  applicant: "was requested by {name}"
  performer | busker: "is held by {name}"
  production: "is for {name}"
  activity | act: "covers {term}"
  material: "covers {term}"
  registration | plate | license plate | vehicle registration:
    type: code
    say: "covers the vehicle {code}"
  second car: "is for a second car"
  zone: "applies in zone {code}"
  address | site | location: "applies at the {quarter} | applies at {value}"
  pitch: "applies at pitch {numeral} | applies at {value}"
  township | borough | district: "applies in {value}"
  water | fishery: "applies at {value}"
  sale dates: "covers sales on {date}"
  display date: "covers a display on {date}"
  rain date: "has a rain date of {date}"
  rods: "allows {number} rods"
  hens: "allows {number} hens"
  roosters: "allows {number} roosters | allows roosters"
  signs allowed: "allows {number} signs"
  night fishing: "allows night fishing"
  night shoot: "allows a night shoot"
  amplified | amplification: "allows amplified sound"
  crew size: "covers a crew of {number}"
  parking bays suspended: "suspends {number} parking bays"
  coop setback: "specifies a coop setback of {amount}"
  safety radius: "specifies a safety radius of {amount}"
  water on site: "specifies water on site"
  issued | issue date: "was issued on {date}"
  issued by: "was issued by {value}"
  valid from: "is valid from {date} to {@valid to:date} | is valid from {date}"
  valid to | valid until | expires | expiry date: "is valid until {date}"

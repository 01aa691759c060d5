version: 2
noun: collectible
class: product
words: collectible | coin | stamp | trading card | antique
signs: mintage | denomination + mint | rarity + set | rarity + condition | denomination + year + condition | grade + graded by | rarity + estimated value | condition + estimated value + year | first edition | denomination + catalog value
subject: "{@name}"
frames:
  year | year issued | issue year | issued: "{year} {kind} | dates from {date}"
  rarity: "{term} {kind} | is {adjective}"
  type | category: "is {noun}"
  country | origin: "{kind} from {value} | comes from {value}"
  set | series | expansion: "is part of {name}"
  card number: "is card number {code}"
  denomination | face value: "has a face value of {name}"
  metal | material | composition: "is made of {term}"
  mint: "was struck at {value}"
  mintage | print run: "was issued in a run of {number}"
  weight: "weighs {measure}"
  diameter: "is {measure} across"
  condition: "is in {shape} condition | 's condition is {quote}"
  grade: "is graded {code}[ by {@graded by}]"
  graded by | grader: "was graded by {name}"
  foil | holographic: "has a foil finish"
  first edition: "is a first edition"
  purchase price | price paid | paid: "was bought for {amount}"
  catalog value | catalogue value: "has a catalog value of {amount}"
  album: "is kept in album {numeral} | is kept in {name}"
  acquired | purchase date: "was acquired on {date}"
  estimated value | value | market value | current value: "is valued at {amount}"
  for trade: "is available for trade"
  minted: "was minted in {year}"
  uncirculated: "is uncirculated"
  market price: "has a market price of {amount}"
  mana cost: "has a mana cost of {code}"

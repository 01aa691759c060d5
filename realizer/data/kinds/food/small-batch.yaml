version: 2
noun: batch
class: record
words: canning batch | jam batch | soap batch | candle batch | cider pressing | kombucha brew | sausage batch
signs: product + jars | jars + jar size | scent + lye | scent + wax | oils + bars | sap + syrup | apples + juice | tea + ferment days | product + smoker temperature | product + wood + cook time | product + baked + sold | olives + oil | jars + sugar | product + casing | product + ferment days | bottles + ferment days | product + fillets | grain + milled | product + fruit weight + jars
subject: "the batch of {@product:term} | batch {@id}"
frames:
  product | produce | preserve | recipe | meat | fruit | fish: "consisted of {term}"
  fruit weight: "used {measure} of fruit"
  date | made | made on | batch date: "was made on {date}"
  day: "was made on {name}"
  made by | maker: "was made by {name}"
  weight: "weighed {measure}"
  tea: "used {term} tea"
  apples: "used {measure} of apples"
  olives: "used {measure} of olives"
  sap: "used {measure} of sap"
  varieties | variety: "included {name}"
  oils: "used {term} oils"
  wax: "used {term} wax"
  lye: "used {measure} of lye"
  sugar: "used {measure} of sugar"
  salt: "used {measure} of salt"
  wick: "used a {term} wick"
  casing | casings: "used {term} casings"
  scent | fragrance: "was scented with {term}"
  flavoring | flavouring | seasoning | spices: "was flavored with {term}"
  method: "was made by the {term} method"
  wood | sawdust: "was smoked over {term}"
  grower: "was made for {name}"
  acidity:
    type: percent
    say: "had an acidity of {amount}"
  smoker temperature: "was smoked at {amount}"
  pour temperature: "was poured at {amount}"
  pork: "used {measure} of pork"
  links: "made {number} links"
  peppers: "used {term} peppers"
  brine:
    type: percent
    say: "used a {amount} brine"
  use by | best before: "should be used by {date}"
  cook time | cook | cook hours: "was cooked for {measure} | was cooked for {number} hours"
  process time | process min | process minutes | processing time: "was processed for {measure} | was processed for {number} minutes"
  ferment days | fermentation days | days fermented: "fermented for {measure} | fermented for {number} days"
  wrapped: "was wrapped"
  jars | jars filled: "filled {number} {@jar size:term} jars | filled {number} jars"
  fillets: "came to {number} fillets"
  brine hours | brine time: "was brined for {measure} | was brined for {number} hours"
  jar size: "went into {term} jars | went into {measure} jars"
  bottles: "filled {number} bottles"
  bars: "made {number} bars"
  units: "made {number} units"
  baked: "came to {number} items | was baked on {date}"
  juice: "yielded {measure} of juice"
  syrup: "yielded {measure} of syrup"
  oil: "yielded {measure} of oil"
  yield: "yielded {amount}"
  failed seals: "had {number} failed seals"
  superfat:
    type: percent
    say: "had a superfat of {amount}"
  fragrance load:
    type: percent
    say: "had a fragrance load of {amount}"
  sugar brix | brix: "had a Brix reading of {number}"
  gravity: "had a gravity of {code}"
  final ph: "had a final pH of {number}"
  grade: "was graded {name}"
  cured by | ready by: "should be ready by {date}"
  notes | note | comments | remarks: "has the note {quote}"

version: 2
noun: medication
class: product
words: medication | drug | medicine | pharmaceutical
signs: active ingredient | drug class | dosage form + strength | side effects + dosage | prescription required | generic + strength | indication + side effects | generic + indication | dosage form + indication | otc | half life + dosage | dosage + manufacturer
subject: "{@name} | {@brand}"
frames:
  generic | non proprietary name: "({term}) | has the generic name {term} | is a generic"
  drug class | therapeutic class: "is {noun}"
  class: "is {noun}"
  manufacturer | maker | made by: "is made by {value}"
  brand | trade name: "is sold as {name}"
  active ingredient | active substance: "contains {term}"
  indication | used for | treats | uses: "is used for {term}"
  dosage form | form | formulation: "comes in {term} form"
  strength: "has a strength of {name}"
  dosage | dose | typical dose: "has a dose of {name}"
  max daily dose | maximum dose per day: "has a maximum daily dose of {name}"
  frequency: "is taken {term}"
  route | administration route: "is given by the {term} route"
  half life: "has a half-life of {amount}"
  side effects | common side effects | adverse effects: "can cause {term}"
  interactions | interacting drug: "interacts with {term}"
  prescription required | prescription only | requires prescription | rx only: "requires a prescription"
  otc | over the counter: "is available over the counter"
  approval date | approved | approval year: "was approved on {date} | is approved"
  pack size: "comes in packs of {number}"
  price | cost | list price: "costs {amount} | is {adjective}"

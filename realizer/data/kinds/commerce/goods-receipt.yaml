version: 2
noun: delivery
class: record
words: goods receipt | grn
signs: grn | supplier + ordered + received + damaged
subject: "goods receipt {@grn:code} | the delivery from {@supplier}"
frames:
  grn:
    type: code
    say: "(receipt {code})"
  supplier: "came from {name}"
  ordered | quantity ordered:
    type: number
    say: "had {number} units ordered"
  received | quantity received:
    type: number
    say: "had {number} units received"
  damaged | quantity damaged:
    type: number
    say: "had {number} units damaged"
  dock: "arrived at dock {code}"

version: 2
noun: cheese
class: product
words: cheese
signs: milk + texture | milk + aging | rind | milk + pasteurized | milk + origin | milk + producer | milk + country | wheels + rennet
subject: "{@name}"
frames:
  texture | type | style: "{term} {kind} | has a {term} texture"
  origin | region: "{kind} from {value} | comes from {value}"
  country: "{kind} from {value} | comes from {value}"
  producer | maker | creamery | dairy: "is made by {name}"
  milk | milk type | milk source | animal: "is made from {term} milk"
  pasteurized: "is pasteurized"
  aging | age | aged | aging time | maturation | ripening: "is aged for {measure}"
  rind: "has a {term} rind"
  flavor | taste | flavor profile: "has a {term} flavor"
  aroma: "has a {term} aroma"
  color: "is {term} in color"
  fat | fat content: "has a fat content of {amount}"
  pairing | pairs with | wine pairing: "pairs with {name}"
  vegetarian: "is vegetarian"
  price per kg: "costs {amount} per kilogram"
  price per lb | price per pound: "costs {amount} per pound"
  price: "costs {amount}"
  wheels: "was made into {number} wheels"
  rennet: "was set with {measure} of rennet | is made with {term} rennet"

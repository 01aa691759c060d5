version: 2
noun: mineral
class: record
words: mineral | gemstone | rock
signs: hardness + luster | crystal system | hardness + streak | mohs hardness | cleavage | luster
subject: "{@name}"
frames:
  formula | chemical formula: "({code})"
  color | colour: "{term} {kind} | is {term}"
  class | group | category: "belongs to the {term} group"
  crystal system: "has a {term} crystal system"
  mohs hardness | hardness mohs | mohs: "has a Mohs hardness of {code}"
  hardness: "has a hardness of {code}"
  luster | lustre: "has a {term} luster"
  streak: "has a {term} streak"
  cleavage: "has {term} cleavage"
  density: "has a density of {amount}"
  specific gravity: "has a specific gravity of {amount}"
  transparency: "is {adjective}"
  locality | found in | location: "is found in {value}"
  uses: "is used for {term}"
